// The two fights with the Minotaur, and the chase between them.
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/devices/breakable.h"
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

static bool is_fleeing(const Run *run, int which) {
    (void)which;
    const Actor *guardian = guardian_of(run);
    return guardian && guardian->guardian.flight == FLIGHT_FLEE &&
           actor_kind(guardian) == &FUGITIVE;
}

static bool looks_back(const Run *run, int which) {
    (void)which;
    const Actor *guardian = guardian_of(run);
    return guardian && guardian->guardian.flight == FLIGHT_PANT;
}

static bool echo_walks_on_air(const Run *run, int which) {
    (void)which;
    int fallen = 0;
    int bridges = devices_count(&BRIDGE, run->state, run->scenario->world, &fallen);
    return bridges > 0 && fallen == bridges && echoes_are_moving(run->state);
}

static bool in_nursery(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const Cave *cave = state_level(state, run->scenario->world)->cave;
    return cave && cave_cavern_at(cave, state->marks->feet) >= 0;
}

static bool his_echo_makes(const Run *run, int mode) {
    const Actor *guardian = guardian_of(run);
    return guardian && guardian->guardian.has_knot && guardian[1].mode == mode;
}

// Or between him and his echo.
static void face_him(App *app) {
    Session *session = runs_session(app->runs);
    const Run *run = session_run(session);
    const TaleState *state = run->state;
    const Actor *guardian = guardian_of(run);
    Vec3 middle = vec3_lerp(guardian->feet, guardian[guardian->guardian.has_knot].feet, 0.5f);
    session_face(session, yaw_to(state->marks->feet, middle));
}

const Scene BEAST_SCENES[] = {
    {"ward", is_decoyed, .play_on = 0.6f},
    {"found-out", has_event, EVENT_MINOTAUR_SNIFFED, .play_on = 0.9f},
    {"tangled", has_event, EVENT_MINOTAUR_TANGLED, .play_on = 0.9f},
    {"flight", looks_back, .arrange = face_him, .linger = 1.2f},
    {"chase", is_fleeing, .play_on = 0.8f},
    {"cave", in_nursery, .benched = true},
    {"gulf", echo_walks_on_air, .play_on = 1},
    {"rising", has_event, EVENT_INFERNO_ROSE, .linger = 3.2f},
    {"his-echo", his_echo_makes, INFERNO_FAN, .arrange = face_him, .linger = 0.6f},
    {0},
};
