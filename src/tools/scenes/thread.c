// The thread's named moments.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/thread/spool.h"
#include "tools/scenes/scenes.h"

static bool has_event(const Run *run, int kind) {
    return events_include(&run->events, kind);
}

static void look_back_to_knot(App *app) {
    Session *session = runs_session(app->runs);
    const TaleState *state = session_run(session)->state;
    session_face(session, yaw_to(state->marks->feet, state->spools->take.poses->feet) - 0.1f);
}

static bool has_paid_out(const Run *run, int metres) {
    const TaleState *state = run->state;
    return state->spools->mode == SPOOL_RUNNING &&
           flat_distance(state->marks->feet, state->spools->take.poses->feet) > (float)metres;
}

// Plays as the player would, with these keys down; either may be KEY_NONE.
static void hold_keys(App *app, Key first, Key second, float seconds) {
    Frame frame = {.seconds = TICK_SECONDS};
    frame.held[first] = frame.held[second] = true;
    frame.held[KEY_NONE] = false;
    for (int tick = 0; (float)tick * TICK_SECONDS < seconds; tick++) {
        session_advance(runs_session(app->runs), &frame, &app->profile->settings, false);
    }
}

static void tap_thread(App *app) {
    hold_keys(app, KEY_MOUSE_RIGHT, KEY_NONE, TICK_SECONDS);
    hold_keys(app, KEY_NONE, KEY_NONE, TICK_SECONDS);
}

static void face_guardian(App *app) {
    Session *session = runs_session(app->runs);
    const Run *run = session_run(session);
    const TaleState *state = run->state;
    const Actor *guardian = actor_guardian(state, run->scenario->world);
    if (guardian) {
        session_face(session, yaw_to(state->marks->feet, guardian->feet));
    }
}

static void send_echo(App *app, Key side) {
    face_guardian(app);
    tap_thread(app);
    hold_keys(app, KEY_W, side, 0.5f);
    hold_keys(app, KEY_W, KEY_NONE, 0.5f);
    face_guardian(app);
    hold_keys(app, KEY_MOUSE_LEFT, KEY_NONE, 0.1f);
    tap_thread(app);
}

static void flank_with_echoes(App *app) {
    Session *session = runs_session(app->runs);
    session_set_driver(session, DRIVER_PLAYER);
    session_resume(session);
    hold_keys(app, KEY_NONE, KEY_NONE, 0.2f);
    send_echo(app, KEY_A);
    hold_keys(app, KEY_NONE, KEY_NONE, 1.6f);
    send_echo(app, KEY_D);
    face_guardian(app);
    hold_keys(app, KEY_NONE, KEY_NONE, 1.33f); // until it fires
    session_set_driver(session, DRIVER_BOT);
}

static bool may_have_two_in_a_fight(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const Actor *guardian = actor_guardian(state, run->scenario->world);
    return state->phase == PHASE_PLAY && state->echoes_allowed == MAX_ECHOES && guardian &&
           actor_is_fighting(guardian) && state_level(state, run->scenario->world)->cave &&
           flat_distance(state->marks->feet, guardian->feet) < 22 && spool_can_tie(state, 0);
}

const Scene THREAD_SCENES[] = {
    {"tie", has_paid_out, 5, .arrange = look_back_to_knot, .linger = 0.1f},
    {"pull", has_event, EVENT_PULLED, .play_on = 0.2f},
    {"echo", has_event, EVENT_ECHO_BEGAN, .linger = 0.8f},
    {"two-echoes", may_have_two_in_a_fight, .arrange = flank_with_echoes, .benched = true},
    {0},
};
