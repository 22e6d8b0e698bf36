// The two fights with the Minotaur, and the chase between them.
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"
#include "tools/scenes/scenes.h"

static const Actor *guardian_of(const Run *run) {
    return actor_guardian(run->state, run->scenario->world);
}

// Once Mark has the Super Gun.
static bool has_event(const Run *run, int kind) {
    const TaleState *state = run->state;
    return state->has_balm && events_include(&run->events, kind);
}

static bool is_decoyed(const Run *run, int which) {
    (void)which;
    return has_event(run, EVENT_FIREBALL_KINDLED) && wits_are_lured(guardian_of(run)) &&
           !echoes_are_moving(run->state);
}

static bool is_fleeing(const Run *run, int in_cave) {
    const Actor *guardian = guardian_of(run);
    return guardian && guardian->guardian.flight == FLIGHT_FLEE &&
           (actor_kind(guardian) == &FUGITIVE) == in_cave;
}

static bool has_broken(const Run *run, int count) {
    int bridges = 0;
    int roofs = 0;
    devices_count(&BRIDGE, run->state, run->scenario->world, &bridges);
    devices_count(&ROCKFALL, run->state, run->scenario->world, &roofs);
    return bridges + roofs == count;
}

static bool is_barred(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const Actor *guardian = guardian_of(run);
    return guardian && guardian->guardian.flight == FLIGHT_BAR &&
           flat_distance(guardian->feet, state->marks->feet) < 13;
}

static bool echo_walks_on_air(const Run *run, int which) {
    (void)which;
    return has_broken(run, 3) && echoes_are_moving(run->state);
}

static bool in_nursery(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const Cave *cave = state_level(state, run->scenario->world)->cave;
    return cave && cave_cavern_at(cave, state->marks->feet) >= 0;
}

static bool shows_crust(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const Actor *guardian = guardian_of(run);
    Place place = state_place(state, run->scenario->world);
    return guardian && guardian->guardian.is_crusted &&
           place_line_is_clear(&place, mark_eye(state->marks), guardian_eye(guardian));
}

static bool his_echo_makes(const Run *run, int mode) {
    const Actor *guardian = guardian_of(run);
    return guardian && guardian->guardian.has_knot && guardian[1].mode == mode;
}

static void face_between_them(App *app) {
    Session *session = runs_session(app->runs);
    const Run *run = session_run(session);
    const TaleState *state = run->state;
    const Actor *inferno = guardian_of(run);
    session_face(session,
                 yaw_to(state->marks->feet, vec3_lerp(inferno->feet, inferno[1].feet, 0.5f)));
}

const Scene BEAST_SCENES[] = {
    {"ward", is_decoyed, .play_on = 0.6f},
    {"found-out", has_event, EVENT_MINOTAUR_SNIFFED, .play_on = 0.9f},
    {"tangled", has_event, EVENT_MINOTAUR_TANGLED, .play_on = 0.9f},
    {"beaten", has_event, EVENT_MINOTAUR_KNELT, .linger = 1.7f},
    {"flight", is_fleeing, false},
    {"chase", is_fleeing, true, .play_on = 0.8f},
    {"broken-bridge", has_broken, 1, .linger = 0.8f},
    {"rockfall", has_broken, 2, .linger = 0.7f},
    {"cave", in_nursery, .benched = true},
    {"barred", is_barred},
    {"gulf", echo_walks_on_air, .play_on = 0.85f},
    {"rising", has_event, EVENT_INFERNO_ROSE, .linger = 3.2f},
    {"crust", shows_crust, .linger = 1},
    {"his-knot", has_event, EVENT_INFERNO_KNOTTED, .play_on = 1.8f},
    {"his-echo", his_echo_makes, INFERNO_FAN, .arrange = face_between_them, .linger = 0.6f},
    {0},
};
