#include "tools/scenes/scenes.h"

#include "shell/playing.h"
#include "shell/runs.h"
#include "shell/screens/backup.h"

#include <string.h>

static const Scene SHARED[] = {{"title", .linger = 1},
                               {"backup", .screen = &SCREEN_BACKUP, .linger = 0.5f}};

const Scene *scene_at(int index) {
    if (index < COUNT_OF(SHARED)) {
        return &SHARED[index];
    }
    index -= COUNT_OF(SHARED);
    for (int list = 0; list <= GAME_COUNT; list++) {
        const Scene *scene = list < GAME_COUNT ? GAMES[list]->scenes : EDITOR_SCENES;
        for (; scene->name; scene++) {
            if (index-- == 0) {
                return scene;
            }
        }
    }
    return NULL;
}

// NULL for the title and the editor.
static const Game *game_with(const Scene *wanted) {
    for (GameId id = 0; id < GAME_COUNT; id++) {
        for (const Scene *scene = GAMES[id]->scenes; scene->name; scene++) {
            if (scene == wanted) {
                return GAMES[id];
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
        session_advance(app->session, &frame, &app->settings, false);
    }
}

static bool play_up_to(const Scene *scene, const Game *game, App *app) {
    if (!runs_begin(app, game, scene->choice, runs_setup(app), app->error)) {
        return false;
    }
    Session *session = app->session;
    runs_hand_over(app, scene->idle ? DRIVER_PLAYER : DRIVER_BOT, scene->orders, -1);
    while (!scene->reached(session->run, scene->which)) {
        if (pilot_outcome(&session->pilot, session->run) != OUTCOME_PLAYING) {
            return error_set(app->error, "the bot's game ended before the scene %s", scene->name);
        }
        pass_time(app, TICK_SECONDS);
    }
    pass_time(app, scene->play_on);
    app_go(app, app->game->play);
    return app_is_ready(app);
}

// Nobody sees these frames, so they are few and small.
static bool linger(const Scene *scene, App *app, float seconds, int presses) {
    Frame frame = scene_frame(scene, app);
    frame.seconds = 0.1f;
    frame.width /= 8;
    frame.height /= 8;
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
        scene->prefer(&app->settings);
    }
    app->ui->pad = scene->on_pad ? PAD_XBOX : PAD_NONE;
    app_go_to_menu(app, game);
    if (scene->reached ? !play_up_to(scene, game, app) : !linger(scene, app, TICK_SECONDS, 0)) {
        return false;
    }
    if (scene->reached && scene->linger > 0) {
        app->session->driver = DRIVER_PLAYER;
        app->session->at_checkpoint = false;
        session_resume(app->session);
    }
    if (scene->arrange) {
        scene->arrange(app);
    }
    if (scene->screen) {
        app_push(app, scene->screen);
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
        app->session->driver = DRIVER_BOT;
        pass_time(app, 14);
        app->session->driver = DRIVER_PLAYER;
        app_is_ready(app);
        (i == 0 ? playing_quick_save : runs_autosave)(app);
    }
    shelf_finish(app->shelf);
    shelf_take_news(app->shelf);
}

void scene_watch_replay(App *app) {
    Arena scratch = {0};
    int tick = app->session->run->tick * 2 / 5;
    runs_leave(app);
    shelf_finish(app->shelf);
    shelf_take_news(app->shelf);
    Listing replays = shelf_list(app->shelf, &scratch, RUN_FILE_REPLAY, app->game->rules->name);
    runs_watch(app, replays.count > 0 ? replays.names[0] : "");
    if (app->session) {
        run_show(app->session->run, tick);
        session_jump(app->session);
    }
    arena_release(&scratch);
}

void scene_show_new_score(App *app) {
    runs_conclude(app);
    app_go(app, &SCREEN_NEW_SCORE);
}
