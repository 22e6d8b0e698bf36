// A page can be closed, or lose all of its textures and buffers, with no chance to ask the player.
#include "shell/editor_calls.h"
#include "shell/page/page.h"
#include "shell/runs.h"
#include "shell/trace.h"

void survival_keep_work(App *app) {
    runs_autosave_if_played(app);
    editor_calls()->keep_work(app);
}

// Of a game in progress only the view goes. Its run and its world stay as they are.
static void stop_drawing(App *app) {
    survival_keep_work(app);
    app->was_editing = editor_calls()->game(app) != NULL;
    app_close_screens(app);
    if (runs_can_save(app)) {
        world_view_close_view(app->world_view);
    } else {
        runs_leave(app);
        world_view_close(app->world_view);
        app->world_view = NULL;
    }
    window_stop_drawing(app->window);
    app->wants_mouse = app->has_mouse = false;
    platform_capture_mouse(app->window->platform, false);
}

static bool start_drawing(App *app) {
    if (!window_start_drawing(app->window, app->error)) {
        return false;
    }
    app->devices.renderer = app->window->renderer;
    if (app->trace) {
        app->trace = trace_new(&app->window->drawing, app->ui->canvas);
    }
    if (!app->session) {
        app_go_to_menu(app, app->was_editing ? NULL : app->game);
        if (app->was_editing) {
            editor_calls()->start(app, NULL);
        }
    } else if (world_view_open_view(app->world_view, app->devices, app->error)) {
        session_jump(app->session);
        app_go(app, app->game->play);
        app_push(app, &SCREEN_PAUSE);
    }
    return !error_is_set(app->error);
}

bool survival_can_draw(App *app) {
    bool is_drawing = app->window->renderer != NULL;
    if (!host_can_draw() && is_drawing) {
        stop_drawing(app);
    }
    return host_can_draw() && (is_drawing || start_drawing(app));
}
