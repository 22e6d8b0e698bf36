// The thread's named moments.
#include "games/tale/rules/thread/thread.h"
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

const Scene THREAD_SCENES[] = {
    {"tie", has_paid_out, 5, .arrange = look_back_to_knot, .linger = 0.1f},
    {"pull", has_event, EVENT_PULLED, .play_on = 0.2f},
    {"echo", has_event, EVENT_ECHO_BEGAN, .linger = 0.8f},
    {0},
};
