#include "shell/page/survival.h"

#include "engine/platform/host.h"
#include "shell/editor_calls.h"
#include "shell/screens/screens.h"
#include "shell/trace.h"

// Of a game in progress only the view goes. Its run and its world stay as they are.
static void stop_drawing(App *app) {
    shell_keep_work(app->shell);
    app->was_editing = editor_calls()->game(app->stack) != NULL;
    stack_close(app->stack);
    if (runs_can_save(app->runs)) {
        world_view_close_view(runs_world_view(app->runs));
    } else {
        runs_leave(app->runs);
        runs_close(app->runs);
    }
    window_stop_drawing(app->window);
    app->shell->frame.wants_mouse = app->has_mouse = false;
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
    app_give_devices(app);
    if (!runs_session(app->runs)) {
        shell_go_to_menu(app->shell, app->was_editing ? NULL : app->shell->game);
        if (app->was_editing) {
            editor_calls()->start(app->shell, NULL);
        }
    } else if (world_view_open_view(runs_world_view(app->runs), app->devices, app->error)) {
        session_jump(runs_session(app->runs));
        shell_go_to_play(app->shell);
        stack_push(app->stack, &SCREEN_PAUSE);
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
