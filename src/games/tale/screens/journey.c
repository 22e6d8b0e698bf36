// The `reverse` ending: the player's own journey, backward and ever faster, to its first night.
#include "games/tale/screens/screens.h"
#include "games/tale/view/cutscene.h"
#include "shell/playing.h"
#include "shell/screens/screens.h"

#include <string.h>

static const float FLIGHT_SECONDS = 24;
static const float REST_SECONDS = 2.5f; // where it began
static const float GAZE_SECONDS = 0.3f; // by which the view trails his, so that it never flickers

typedef struct {
    Run *echo; // a copy, so that the run itself stays at its end
    TaleState *before;
    int first, last; // ticks
    float time;      // seconds, without those spent loading
    float yaw, pitch;
} Journey;

static void open_journey(Shell *shell, void *own, Arena *arena) {
    Journey *journey = own;
    Run *run = runs_current(shell->runs);
    Summary now = run_summary(run);
    run_cut(run);
    *journey =
        (Journey){.echo = run_echo(arena, run),
                  .before = arena_alloc(arena, 1, run->state_size),
                  .first = int_min(recording_first_tick(run->recording) + TRACK_TICKS, run->tick),
                  .last = run->tick,
                  .yaw = now.yaw,
                  .pitch = now.pitch};
    view_reset(runs_world_view(shell->runs)->view, false);
}

// It starts at the speed of life, and gains with the square of the time.
static float tick_shown(const Journey *journey) {
    float length = (float)(journey->last - journey->first);
    float share = ramp(0, FLIGHT_SECONDS, journey->time);
    float steady = glm_min(FLIGHT_SECONDS * TICKS_PER_SECOND, length);
    return (float)journey->last - steady * share - (length - steady) * share * share * share;
}

static void show(Shell *shell, void *own) {
    Journey *journey = own;
    Ui *ui = shell->ui;
    Run *echo = journey->echo;
    const TaleState *state = echo->state;
    float tick = glm_max(tick_shown(journey), (float)journey->first);
    run_trace(echo, (int)tick);
    memcpy(journey->before, state, echo->state_size);
    run_trace(echo, (int)tick + 1);
    if (shell_load(shell, shell->game->view.load, state)) {
        float easing = 1 - expf(-ui->frame.seconds / GAZE_SECONDS);
        journey->time += ui->frame.seconds;
        journey->yaw = angle_lerp(journey->yaw, state->marks->yaw, easing);
        journey->pitch = glm_lerp(journey->pitch, state->marks->pitch, easing);
        Moment moment = {journey->before->level == state->level ? journey->before : state, state,
                         tick - floorf(tick), journey->yaw, journey->pitch};
        view_advance(runs_world_view(shell->runs)->view, &moment, ui->frame.seconds);
        view_draw_world(runs_world_view(shell->runs)->view, &moment);
    }
    float rested = journey->time - FLIGHT_SECONDS;
    if (rested < 0.5f) {
        playing_show_time_reversed(shell, ramp(0, 1, journey->time) * ramp(0.5f, 0, rested));
    }
    Vec2 size = canvas_size(ui->canvas);
    ui_label(ui, v2(size.x / 2, 70), (TextStyle){FONT_TITLE, 40, UI_INK, ALIGN_CENTRE, 2},
             ui_clock(ui, state->play_ticks / TICKS_PER_SECOND));
    cutscene_offer_skip(ui, "scene.skip");
    ui->thumbs.offered = action_bit(ACTION_PAUSE);
    ui_veil(ui, colour_faded(UI_BLACK, ramp(REST_SECONDS - 1, REST_SECONDS, rested)));
    if (rested > REST_SECONDS || cutscene_is_skipped(ui)) {
        stack_pop(shell->stack);
    } else if (ui->frame.pressed[KEY_ESCAPE] || ui_pressed_hotkey(ui, ACTION_PAUSE, false)) {
        stack_push(shell->stack, &SCREEN_PAUSE);
    }
}

const Screen TALE_JOURNEY = {"journey", sizeof(Journey), show, open_journey};
