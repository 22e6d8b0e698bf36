#include "shell/mods/reload.h"

#include "engine/ui/translate.h"
#include "shell/mods/mods.h"

static void release_arena(void *arena) {
    arena_release(arena);
}

// It finds its ghost again as it opens.
static void reopen_screen(App *app) {
    stack_pop(app->stack);
    stack_push(app->stack, app->shell->game->play);
}

static bool try_to_reload(App *app, Error *error) {
    if (!languages_reload(&app->window->languages, app->ui, error) ||
        !runs_reload(app->runs, error)) {
        return false;
    }
    reopen_screen(app);
    return true;
}

static void reload_or_give_up(App *app) {
    Error fault = {0};
    if (!try_to_reload(app, &fault)) {
        mods_give_up(&fault);
        try_to_reload(app, &(Error){0}); // failing that, the game goes on with what it has loaded
    }
}

static void show_fault(App *app) {
    const Error *fault = &mods_status()->fault;
    if (error_is_set(fault)) {
        Error notice = {0};
        error_set(&notice, "%s",
                  ui_phrase(app->ui, "mods.left_out", ui_message(app->ui, text_of(fault->text)),
                            (Text){0})
                      .start);
        notice_report(app->notice, &notice);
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
    const ModStatus *status = mods_status();
    mods_rescan();
    reload_or_give_up(app);
    notice_clear(app->notice); // an earlier fault may just have been mended
    Error map_fault = {0};
    bool has_new_map = runs_reread_map(app->runs, &map_fault);
    if (has_new_map) {
        reopen_screen(app);
    }
    if (error_is_set(&status->fault)) {
        show_fault(app);
    } else if (error_is_set(&map_fault)) {
        notice_report(app->notice, &map_fault);
    } else if (has_new_map) {
        notice_show(app->notice, ui_word(app->ui, "mods.map_reloaded"));
    } else if (game_data()->count == 1) {
        notice_show_for(app->notice,
                        ui_phrase(app->ui, "mods.none", text_of(mods_folder().text), (Text){0}),
                        reading_seconds);
    } else if (error_is_set(&status->warning)) {
        notice_show_for(app->notice,
                        ui_phrase(app->ui, "mods.warning",
                                  ui_message(app->ui, text_of(status->warning.text)), (Text){0}),
                        reading_seconds);
    } else {
        notice_show(app->notice, ui_word(app->ui, "mods.reloaded"));
    }
}

void mods_recover(App *app) {
    if (!error_is_set(app->error) || game_data()->count == 1 || app->shell->offscreen) {
        return;
    }
    Error fault = *app->error;
    int in_use = game_data()->count;
    *app->error = (Error){0};
    mods_rescan();
    if (game_data()->count >= in_use) { // the inspection finds none at fault
        mods_give_up(&fault);
    }
    reload_or_give_up(app);
    show_fault(app);
}
