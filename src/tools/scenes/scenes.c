#include "tools/scenes/scenes.h"

#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/launch.h"
#include "shell/screens/backup.h"
#include "shell/screens/screens.h"

#include "shell/quick_save.h"
#include <stdlib.h>
#include <string.h>

static const Scene SHARED[] = {
    {"title", .linger = 1}, {"backup", .screen = &SCREEN_BACKUP, .linger = 0.5f}, {0}};

static struct {
    const Game *game;
    const Scene *scenes;
} lists[32] = {{NULL, SHARED}};
static int list_count = 1;

void scenes_add(const Game *game, const Scene *scenes) {
    if (list_count == COUNT_OF(lists)) {
        abort();
    }
    lists[list_count].game = game;
    lists[list_count++].scenes = scenes;
}

const Scene *scene_at(int index) {
    for (int list = 0; list < list_count; list++) {
        for (const Scene *scene = lists[list].scenes; scene->name; scene++) {
            if (index-- == 0) {
                return scene;
            }
        }
    }
    return NULL;
}

static const Game *game_with(const Scene *wanted) {
    for (int list = 0; list < list_count; list++) {
        for (const Scene *scene = lists[list].scenes; scene->name; scene++) {
            if (scene == wanted) {
                return lists[list].game;
            }
        }
    }
    return NULL;
}

const Scene *scene_find(const char *name) {
    int index = 0;
    while (scene_at(index) && strcmp(scene_at(index)->name, name) != 0) {
        index++;
    }
    return scene_at(index);
}

Frame scene_frame(const Scene *scene, const App *app) {
    Frame frame = {
        .seconds = TICK_SECONDS, .width = app->options.width, .height = app->options.height};
    frame.held[scene->key] = scene->holds;
    frame.pad = scene->on_pad ? PAD_XBOX : PAD_NONE;
    return frame;
}

static void pass_time(App *app, float seconds) {
    Frame frame = {.seconds = TICK_SECONDS};
    for (int tick = 0; (float)tick * TICK_SECONDS < seconds; tick++) {
        session_advance(runs_session(app->runs), &frame, &app->profile->settings, false);
    }
}

static bool play_up_to(const Scene *scene, const Game *game, App *app) {
    if (!runs_begin(app->runs, game, scene->choice, shell_setup(app->shell), app->error)) {
        return false;
    }
    Session *session = runs_session(app->runs);
    session_hand_over(runs_session(app->runs), scene->idle ? DRIVER_PLAYER : DRIVER_BOT,
                      scene->orders, -1);
    while (!scene->reached(session_run(session), scene->which)) {
        if (pilot_outcome(session_pilot(session), session_run(session)) != OUTCOME_PLAYING) {
            return error_set(app->error, "the bot's game ended before the scene %s", scene->name);
        }
        pass_time(app, TICK_SECONDS);
    }
    pass_time(app, scene->play_on);
    shell_go_to_play(app->shell);
    return shell_is_ready(app->shell);
}

// Nobody sees these frames, so they are few and small.
static bool linger(const Scene *scene, App *app, float seconds, int presses) {
    Frame frame = scene_frame(scene, app);
    frame.seconds = 0.1f;
    frame.width /= 8;
    frame.height /= 8;
    frame.density = 1.0f / 8;
    bool running = true;
    for (int i = 0; running && (float)i * frame.seconds < seconds; i++) {
        frame.pressed[scene->key] = frame.pressed_or_repeated[scene->key] = i < presses;
        running = app_frame(app, &frame);
    }
    return running;
}

bool scene_stage(const Scene *scene, App *app) {
    const Game *game = game_with(scene);
    if (scene->prefer) {
        scene->prefer(&app->profile->settings);
    }
    app->ui->pad = scene->on_pad ? PAD_XBOX : PAD_NONE;
    app->shell->players = scene->players;
    shell_go_to_menu(app->shell, game);
    if (scene->reached ? !play_up_to(scene, game, app) : !linger(scene, app, TICK_SECONDS, 0)) {
        return false;
    }
    if (scene->reached && scene->linger > 0) {
        session_set_driver(runs_session(app->runs), DRIVER_PLAYER);
        session_take_checkpoint(runs_session(app->runs));
        session_resume(runs_session(app->runs));
    }
    if (scene->arrange) {
        scene->arrange(app);
    }
    if (scene->screen) {
        stack_push(app->stack, scene->screen);
    }
    return linger(scene, app, scene->linger, int_max(scene->presses, scene->key != KEY_NONE));
}

void scene_widen_view(Settings *settings) {
    settings->comfort.field_of_view = setting_named("field_of_view").most;
}

void scene_enlarge_text(Settings *settings) {
    settings->comfort.text_size = setting_named("text_size").most;
    settings->captions = true;
}

void scene_make_saves(App *app) {
    for (int i = 0; i < 2; i++) {
        session_set_driver(runs_session(app->runs), DRIVER_BOT);
        pass_time(app, 14);
        session_set_driver(runs_session(app->runs), DRIVER_PLAYER);
        shell_is_ready(app->shell);
        if (i == 0) {
            quick_save(app->shell);
        } else {
            runs_autosave(app->runs);
        }
    }
    shelf_finish(app->profile->shelf);
    shelf_take_result(app->profile->shelf);
}

void scene_watch_replay(App *app) {
    Arena scratch = {0};
    int tick = runs_current(app->runs)->tick * 2 / 5;
    runs_leave(app->runs);
    shelf_finish(app->profile->shelf);
    shelf_take_result(app->profile->shelf);
    Listing replays =
        shelf_list(app->profile->shelf, &scratch, RUN_FILE_REPLAY, app->shell->game->rules->name);
    launch_replay(app->shell, replays.count > 0 ? replays.names[0] : "");
    if (runs_session(app->runs)) {
        run_show(runs_current(app->runs), tick);
        session_jump(runs_session(app->runs));
    }
    arena_release(&scratch);
}

void scene_show_new_score(App *app) {
    runs_conclude(app->runs);
    stack_go(app->stack, &SCREEN_NEW_SCORE);
}
