#include "shell/app_loop.h"

#include "engine/platform/host.h"
#include "engine/ui/captions.h"
#include "shell/page/arrivals.h"
#include "shell/page/deliveries.h"
#include "shell/page/survival.h"
#include "shell/screens/screens.h"
#include "shell/soundtrack.h"
#include "shell/trace.h"

static const float LONGEST_FRAME = 0.1f;    // after a longer one the game slows, and does not jump
static const float SETTLING_SECONDS = 1.5f; // in which a menu comes to rest

static Activity activity_of(App *app, const Frame *frame) {
    bool is_paused = stack_has(app->stack, &SCREEN_PAUSE);
    bool is_changing = !is_paused || frame->has_events || stack_has_changed(app->stack) ||
                       app->loading || notice_is_showing(app->notice) || app->profile->is_storing ||
                       app->trace;
    app->still_seconds = is_changing ? 0 : app->still_seconds + frame->seconds;
    if (app->still_seconds > SETTLING_SECONDS) {
        return ACTIVITY_STILL;
    }
    return app->wants_mouse && !app->loading ? ACTIVITY_PLAY : ACTIVITY_MENU;
}

static void play_cue(App *app) {
    const Ui *ui = app->ui;
    bool is_day = ui->look == LOOK_DAY;
    Vec3 nowhere = {0};
    if (notice_take_new_fault(app->notice)) {
        bank_play(app->cues, CUE_REFUSAL, nowhere);
    } else if (ui->went_back) {
        bank_play(app->cues, is_day ? CUE_DAY_BACK : CUE_NIGHT_BACK, nowhere);
    } else if (ui->chose) {
        bank_play(app->cues, is_day ? CUE_DAY_CHOICE : CUE_NIGHT_CHOICE, nowhere);
    } else if (ui->moved) {
        bank_play(app->cues, is_day ? CUE_DAY_MOVE : CUE_NIGHT_MOVE, nowhere);
    }
}

static void end_frame(App *app, const Frame *frame) {
    Ui *ui = app->ui;
    play_cue(app);
    soundtrack_end_frame(app, frame->seconds);
    if (app->wants_mouse != app->has_mouse) {
        app->has_mouse = app->wants_mouse;
        platform_capture_mouse(app->window->platform, app->has_mouse);
    }
    bool is_steering = app->wants_mouse && !stack_has_changed(app->stack);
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
    const Game *game = app->game;
    const Session *session = runs_session(app->runs);
    bool is_watched = game && (screen == game->play || screen == &SCREEN_VIEWER);
    if (deliveries_are_in(app)) {
        stack_show(app->stack);
    }
    if (is_watched && app->profile->settings.captions) {
        captions_draw(app->ui, app->devices.audio);
    }
    if (!app->loading) {
        transition_show(&app->transition, app->ui);
    }
    if (stack_has_changed(app->stack)) {
        bool is_cut = app->game != game || runs_session(app->runs) != session;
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
        survival_keep_work(app);
    }
    audio_hold(app->devices.audio, !host_may_sound());
    arrivals_take_link(app);
    Frame steady = *frame;
    steady.dropped = arrivals_take_files(app, frame->dropped);
    steady.seconds = glm_min(frame->seconds, LONGEST_FRAME);
    if (frame->resting) {
        soundtrack_end_frame(app, steady.seconds);
        return true;
    }
    profile_follow_others(app->profile);
    window_begin_frame(app->window, &steady);
    app->ui->look = app->game ? app->game->look : LOOK_NIGHT;
    const Screen *screen = stack_top(app->stack);
    stack_begin_frame(app->stack, app->loading ? 0 : steady.seconds);
    app->wants_mouse = app->loading = false;
    show_screen(app, screen);
    app_follow_writes(app);
    ui_magnify(app->ui, true);
    notice_draw(app->notice, app->ui, stack_depth(app->stack) > 1 && app->ui->widget_count > 0);
    ui_magnify(app->ui, false);
    end_frame(app, &steady);
    if (stack_depth(app->stack) == 0 && host_is_page()) {
        app_go_to_menu(app, NULL);
    }
    if (app->trace) {
        trace_print(app->trace, app->loading ? "loading" : screen->name, frame,
                    runs_session(app->runs));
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
    app_follow_writes(app);
    return false;
}

void app_run(App *app) {
    app->transition = (Transition){TRANSITION_CUT};
    platform_run(app->window->platform, run_frame, app);
}
