#include "shell/app.h"

#include "engine/core/random.h"
#include "engine/platform/host.h"
#include "shell/loading.h"
#include "shell/mods/mods.h"
#include "shell/screens/screens.h"
#include "shell/trace.h"

#include <time.h>

static const double LOADING_SLICE = 0.03;

static const SoundSpec CUES[CUE_COUNT] = {
    [CUE_NIGHT_MOVE] = {"ui_move", 1, 0.2f},
    [CUE_NIGHT_CHOICE] = {"ui_select", 1, 0.3f},
    [CUE_NIGHT_BACK] = {"ui_back", 1, 0.3f},
    [CUE_DAY_MOVE] = {"dungeon/button_move", 1, 0.3f},
    [CUE_DAY_CHOICE] = {"dungeon/button_choose", 1, 0.5f},
    [CUE_DAY_BACK] = {"dungeon/button_back", 1, 0.4f},
    [CUE_REFUSAL] = {"ui_refuse", 1, 0.4f},
    [CUE_REWIND] = {"rewind", 1, 0.8f},
};

// With nowhere to keep files the games still play, and forget everything at the end.
static Profile *open_profile(App *app, Arena *arena) {
    Path folder = app->offscreen ? (Path){0} : platform_player_folder();
    if (folder.text[0]) {
        Text path = text_of(folder.text);
        path.length -= path.start[path.length - 1] == '/';
        return profile_open(arena, text_copy(arena, path), app->notice);
    }
    const char *temporary = folder_temporary(arena, app->error);
    Profile *profile = temporary ? profile_open(arena, temporary, app->notice) : NULL;
    if (profile && !app->offscreen) {
        Error fault = {0};
        profile->is_temporary = true;
        error_set(&fault, "%s", ui_word(app->ui, "notice.no_folder").start);
        notice_report(app->notice, &fault);
    }
    return profile;
}

// What holds only for this start is no change to be written.
static void take_up_settings(App *app) {
    Settings *settings = &app->profile->settings;
    if (app->options.has_difficulty) {
        settings->difficulty = app->options.setup.difficulty;
    }
    settings->full_screen &= !host_is_page(); // a page may take the screen only on a click
    app->profile->settings_file.agreed = *settings;
    app->ui->bindings = &settings->bindings;
    app->ui->comfort = &settings->comfort;
}

static App *open_with(Arena *arena, const Options *options, AudioOutput output, Error *error) {
    bool offscreen = output != AUDIO_SPEAKERS;
    App *app = ARENA_NEW(arena, App, 1);
    *app = (App){.options = *options, .offscreen = offscreen, .error = error};
    app->window = window_open(arena, options, offscreen, error);
    if (!app->window) {
        return NULL;
    }
    app->ui = &app->window->ui;
    app->devices =
        (Devices){app->window->renderer, audio_open(arena, output), app->ui, game_data()};
    app->cues = bank_load(arena, app->devices.audio, app->devices.data, CUES, CUE_COUNT, error);
    app->music = music_new(arena, app->devices.audio, app->devices.data, error);
    app->notice = notice_new(arena);
    app->profile = app->cues && app->music ? open_profile(app, arena) : NULL;
    if (!app->profile) {
        return NULL;
    }
    take_up_settings(app);
    app->trace = options->trace ? trace_new(arena, app->ui->canvas) : NULL;
    app->runs = runs_new(arena, &app->devices, app->profile, options->record, error);
    app->stack = stack_new(arena, app, app->ui); // last, so that the screens close first
    return app;
}

App *app_open(Arena *arena, const Options *options, bool offscreen, Error *error) {
    return open_with(arena, options, offscreen ? AUDIO_SILENT : AUDIO_SPEAKERS, error);
}

App *app_open_overheard(Arena *arena, const Options *options, Error *error) {
    return open_with(arena, options, AUDIO_LOOPBACK, error);
}

void app_go_to_menu(App *app, const Game *game) {
    runs_leave(app->runs);
    app->game = game;
    stack_go(app->stack, game ? game->menu : &SCREEN_TITLE);
}

void app_go_to_play(App *app) {
    app->game = runs_world_view(app->runs)->game;
    stack_go(app->stack, app->game->play);
}

Setup app_setup(const App *app) {
    Setup setup = app->options.setup;
    setup.difficulty = app->profile->settings.difficulty;
    if (!app->options.has_seed && !app->offscreen) { // short enough to pass on to a friend
        Random random = {(uint64_t)time(NULL) ^ (uint64_t)(platform_seconds() * 1e6) << 20};
        setup.seed = (uint64_t)random_below(&random, 1000000);
    }
    return setup;
}

void app_follow_writes(App *app) {
    if (profile_follow_writes(app->profile, app->ui)) {
        return;
    }
    runs_note_failed_write(app->runs);
    if (runs_can_save(app->runs) &&
        stack_top(app->stack) == runs_world_view(app->runs)->game->play) {
        stack_push(app->stack, &SCREEN_PAUSE);
    }
}

bool app_load(App *app, float (*step)(void *view, const void *state, Error *error),
              const void *state) {
    double until = platform_seconds() + LOADING_SLICE;
    float done;
    do {
        done = step(runs_world_view(app->runs)->view, state, app->error);
    } while (done < 1 && !error_is_set(app->error) &&
             (app->offscreen || platform_seconds() < until));
    app->loading = done < 1;
    if (app->loading) {
        draw_progress(app->ui, done);
    }
    return !app->loading;
}

bool app_is_ready(App *app) {
    const ViewCalls *view = &runs_world_view(app->runs)->game->view;
    return !view->load || app_load(app, view->load, runs_current(app->runs)->state);
}

bool app_draw_backdrop(App *app) {
    Session *session = runs_session(app->runs);
    if (session && session_driver(session) != DRIVER_DEMO) {
        // While the game waits no ticks pass, but its view still moves.
        if (run_summary(session_run(session)).waiting) {
            session_advance(session, &app->ui->frame, &app->profile->settings, false);
        }
        if (app_is_ready(app)) {
            session_draw_world(session);
        }
    } else if (app->game) {
        app->game->draw_backdrop(app);
    } else {
        draw_night_sky(app->ui);
    }
    return !app->loading && !error_is_set(app->error);
}
