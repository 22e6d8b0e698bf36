#include "shell/mods/reload.h"

#include "shell/page/words.h"
#include "shell/runs.h"
#include "shell/scenarios.h"

static void release_arena(void *arena) {
    arena_release(arena);
}

static bool reload_words(App *app, Error *error) {
    Window *window = app->window;
    if (!window->reloaded) {
        window->reloaded = ARENA_NEW(window->arena, Arena, 1);
        arena_defer(window->arena, release_arena, window->reloaded);
    }
    Arena fresh = {0};
    Entries words = app->ui->words;
    if (!ui_load_words(app->ui, &fresh, game_data(), error)) {
        app->ui->words = words;
        arena_release(&fresh);
        return false;
    }
    words_suit_host(&app->ui->words);
    arena_release(window->reloaded);
    *window->reloaded = fresh;
    return true;
}

// By way of a save, which already knows how to enter a changed world, unless the levels differ.
static Run *copy_run(Run *run, Session *into, Error *error) {
    if (!scenario_is_same(run->scenario, &into->world_view->scenario)) {
        return run_move(&into->arena, run, &into->world_view->scenario, error);
    }
    Buffer bytes = {0};
    Label *label = ARENA_NEW(&into->arena, Label, 1);
    RunFile *file = ARENA_NEW(&into->arena, RunFile, 1);
    label_run(label, RUN_FILE_SAVE, run);
    run_file_encode(&bytes, run, label);
    Run *copy = run_file_open(file, (Bytes){bytes.data, bytes.size}, "the game in progress",
                              (const Rules *[]){run->scenario->rules, NULL}, error)
                    ? run_file_read(file, &into->arena, &into->world_view->scenario, error)
                    : NULL;
    buffer_release(&bytes);
    return copy;
}

static WorldView *reopen_world(const App *app, Error *error) {
    const Game *game = app->world_view->game;
    Scenario scenario = app->world_view->scenario;
    Arena scratch = {0};
    if (!scenario.own_map && game->has_modded_levels && game->has_modded_levels(game_data())) {
        game->choose(&scenario, &scratch, (LevelChoice){0}, error);
    }
    WorldView *world_view =
        error_is_set(error) ? NULL : world_view_open(app->devices, &scenario, "the map", error);
    arena_release(&scratch);
    return world_view;
}

static bool reload_run(App *app, Error *error) {
    Session *old = app->session;
    WorldView *world_view = reload_words(app, error) ? reopen_world(app, error) : NULL;
    Session *session = world_view ? session_open(world_view) : NULL;
    Run *run = session ? copy_run(old->run, session, error) : NULL;
    if (!run) {
        session_close(session);
        world_view_close(world_view);
        return false;
    }
    run_cut(run);
    Arena arena = session->arena;
    *session = *old;
    session->arena = arena;
    session->world_view = world_view;
    session->run = run;
    session->ghost = NULL;
    canvas_flush(app->ui->canvas); // what waits there may use the old view's textures
    session_close(old);
    world_view_close(app->world_view);
    app->world_view = world_view;
    app->session = session;
    session_start(session, session->driver);
    if (session->driver == DRIVER_BOT) {
        runs_hand_over(app, DRIVER_BOT, app->options.orders, app->options.stop_at);
    }
    app_pop(app); // the screen finds its ghost again as it opens
    app_push(app, app->game->play);
    return true;
}

static void reload_or_give_up(App *app) {
    Error fault = {0};
    if (!reload_run(app, &fault)) {
        mods_give_up(&fault);
        reload_run(app, &(Error){0}); // failing that, the game goes on with what it has loaded
    }
}

static void show_fault(App *app) {
    const Error *fault = &mods_news()->fault;
    if (error_is_set(fault)) {
        Error notice = {0};
        error_set(&notice, "%s",
                  ui_phrase(app->ui, "mods.left_out", text_of(fault->text), (Text){0}).start);
        app_report(app, &notice);
    }
}

App *mods_open_app(Arena *arena, const Options *options, Error *error) {
    Arena *attempt = ARENA_NEW(arena, Arena, 1);
    arena_defer(arena, release_arena, attempt);
    App *app = app_open(attempt, options, false, error);
    if (!app && game_data()->count > 1) {
        mods_give_up(error);
        *error = (Error){0};
        arena_release(attempt);
        app = app_open(attempt, options, false, error);
    }
    if (app) {
        show_fault(app);
    }
    return app;
}

void mods_reload(App *app) {
    const float reading_seconds = 6;
    const ModNews *news = mods_news();
    mods_rescan();
    reload_or_give_up(app);
    app->notice_time = 0; // an earlier fault may just have been mended
    if (error_is_set(&news->fault)) {
        show_fault(app);
    } else if (game_data()->count == 1) {
        app_notify(app, ui_phrase(app->ui, "mods.none", text_of(mods_folder().text), (Text){0}));
        app->notice_time = reading_seconds;
    } else if (error_is_set(&news->warning)) {
        app_notify(app, ui_phrase(app->ui, "mods.warning", text_of(news->warning.text), (Text){0}));
        app->notice_time = reading_seconds;
    } else {
        app_notify(app, ui_word(app->ui, "mods.reloaded"));
    }
}

bool mods_recover(App *app) {
    if (!error_is_set(app->error) || game_data()->count == 1 || app->offscreen) {
        return false;
    }
    Error fault = *app->error;
    int in_use = game_data()->count;
    *app->error = (Error){0};
    mods_rescan();
    if (game_data()->count >= in_use) { // none has owned up
        mods_give_up(&fault);
    }
    reload_or_give_up(app);
    show_fault(app);
    return true;
}
