#include "shell/app_loop.h"

#include "engine/platform/host.h"
#include "engine/ui/captions.h"
#include "shell/mods/reload.h"
#include "shell/page/arrivals.h"
#include "shell/page/deliveries.h"
#include "shell/page/survival.h"
#include "shell/screens/screens.h"
#include "shell/soundtrack.h"
#include "shell/trace.h"

static const float LONGEST_FRAME = 0.1f;    // after a longer one the game slows, and does not jump
static const float SETTLING_SECONDS = 1.5f; // in which a menu comes to rest

static Activity activity_of(App *app, const Frame *frame) {
    bool is_paused =
        stack_has(app->stack, &SCREEN_PAUSE) && stack_top(app->stack) != &SCREEN_VIEWER;
    bool is_changing = !is_paused || frame->has_events || stack_has_changed(app->stack) ||
                       app->shell->frame.loading || notice_is_showing(app->notice) ||
                       app->profile->is_storing || app->trace;
    app->still_seconds = is_changing ? 0 : app->still_seconds + frame->seconds;
    if (app->still_seconds > SETTLING_SECONDS) {
        return ACTIVITY_STILL;
    }
    return app->shell->frame.wants_mouse && !app->shell->frame.loading ? ACTIVITY_PLAY
                                                                       : ACTIVITY_MENU;
}

static void play_cues(App *app) {
    if (notice_take_new_fault(app->notice)) {
        cues_refuse(app->cues);
    } else {
        cues_follow_ui(app->cues, app->ui, app->shell->game);
    }
}

static void grant_requests(App *app, const FrameRequests *requests) {
    if (requests->is_reversing) {
        cues_keep_rewinding(app->cues);
    }
    if (requests->rumble.strength > 0) {
        platform_rumble(app->window->platform, requests->rumble.strength, requests->rumble.seconds);
    }
    if (requests->toggles_full_screen) {
        platform_toggle_full_screen(app->window->platform);
    }
    if (requests->reloads_mods) {
        mods_reload(app);
    }
}

// A failure pauses a game in play.
static void follow_writes(App *app) {
    if (!shell_follow_writes(app->shell) && runs_can_save(app->runs) &&
        stack_top(app->stack) == runs_world_view(app->runs)->game->play) {
        stack_push(app->stack, &SCREEN_PAUSE);
    }
}

static void end_frame(App *app, const Frame *frame) {
    Ui *ui = app->ui;
    play_cues(app);
    soundtrack_end_frame(app, frame->seconds);
    if (app->shell->frame.wants_mouse != app->has_mouse) {
        app->has_mouse = app->shell->frame.wants_mouse;
        platform_capture_mouse(app->window->platform, app->has_mouse);
    }
    bool is_steering = app->shell->frame.wants_mouse && !stack_has_changed(app->stack);
    Chord chord = is_steering ? bindings_chord(ui->bindings) : (Chord){0};
    platform_set_chord(app->window->platform, &chord);
    bool was_full_screen = app->window->is_full_screen;
    window_end_frame(app->window);
    if (app->window->is_full_screen != was_full_screen) {
        app->profile->settings.full_screen = !was_full_screen;
        profile_save_settings(app->profile);
    }
    Error fault = {0};
    window_follow_settings(app->window, &app->profile->settings, activity_of(app, frame), &fault);
    notice_report(app->notice, &fault);
    stack_end_frame(app->stack);
}

// Only a change that the player sees happen has a transition, so a staged scene has none.
static void show_screen(App *app, const Screen *screen) {
    const Game *game = app->shell->game;
    const Session *session = runs_session(app->runs);
    bool is_watched = game && (screen == game->play || screen == &SCREEN_VIEWER);
    if (deliveries_are_in(app->shell)) {
        stack_show(app->stack);
    }
    flow_end(app->ui);
    grant_requests(app, &app->shell->frame);
    if (game && stack_top(app->stack) == game->play) {
        mods_recover(app);
    }
    if (is_watched && app->profile->settings.captions) {
        captions_draw(app->ui, app->devices.audio);
    }
    if (!app->shell->frame.loading) {
        transition_show(&app->transition, app->ui);
    }
    if (stack_has_changed(app->stack)) {
        bool is_cut = app->shell->game != game || runs_session(app->runs) != session;
        app->transition = (Transition){is_cut ? TRANSITION_CUT : TRANSITION_PAGE};
    }
}

bool app_frame(App *app, const Frame *frame) {
    if (frame->closing && stack_may_close(app->stack)) {
        return false;
    }
    if (!survival_can_draw(app)) {
        return !error_is_set(app->error);
    }
    if (host_is_leaving()) {
        shell_keep_work(app->shell);
    }
    audio_hold(app->devices.audio, !host_may_sound());
    arrivals_take_link(app->shell);
    Frame steady = *frame;
    steady.dropped = arrivals_take_files(app->shell, frame->dropped);
    steady.seconds = glm_min(frame->seconds, LONGEST_FRAME);
    if (frame->resting) {
        soundtrack_end_frame(app, steady.seconds);
        return true;
    }
    profile_follow_others(app->profile);
    window_begin_frame(app->window, &steady);
    app->ui->look = app->shell->game ? app->shell->game->look : LOOK_NIGHT;
    const Screen *screen = stack_top(app->stack);
    stack_begin_frame(app->stack, app->shell->frame.loading ? 0 : steady.seconds);
    app->shell->frame = (FrameRequests){0};
    show_screen(app, screen);
    follow_writes(app);
    ui_magnify(app->ui, true);
    notice_draw(app->notice, app->ui, stack_depth(app->stack) > 1 && app->ui->widget_count > 0);
    ui_magnify(app->ui, false);
    end_frame(app, &steady);
    if (stack_depth(app->stack) == 0 && host_is_page()) {
        shell_go_to_menu(app->shell, NULL);
    }
    if (app->trace) {
        trace_print(app->trace, app->shell->frame.loading ? "loading" : screen->name, frame,
                    app->ui, runs_session(app->runs));
    }
    return stack_depth(app->stack) > 0 && !error_is_set(app->error);
}

// In a browser platform_run never returns, so the last frame does what is left.
static bool run_frame(void *context, const Frame *frame) {
    App *app = context;
    if (app_frame(app, frame)) {
        return true;
    }
    const WorldView *world_view = runs_world_view(app->runs);
    if (app->window->renderer && (!world_view || world_view->view)) {
        runs_keep(app->runs);
    }
    shelf_finish(app->profile->shelf);
    follow_writes(app);
    return false;
}

void app_run(App *app) {
    app->transition = (Transition){TRANSITION_CUT};
    platform_run(app->window->platform, run_frame, app);
}
