// The island's puzzles, each at the moment that shows its idea.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/actors/prowler.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/thread/thread.h"
#include "tools/scenes/named_devices.h"
#include "tools/scenes/scenes.h"

enum { SEA_GATE, SHRINE_GATE, OUTER_GATE, WEST_BOWL, LOW_PAN, RIDGE };
static const char *const NAMES[] = {"sea_gate",  "shrine_gate", "outer_gate",
                                    "west_bowl", "low_pan",     "ridge"};

static bool is_on(const Run *run, int name) {
    return scene_device_state(run, NAMES[name]).on;
}

static bool is_kindled(const Run *run, int name) {
    return scene_device_state(run, NAMES[name]).busy;
}

static bool is_rising_for_an_echo(const Run *run, int name) {
    const TaleState *state = run->state;
    return scene_device_state(run, NAMES[name]).lift > 1.2f && echoes_count(state) > 0 &&
           state->spools->mode == SPOOL_WOUND;
}

static bool is_near(const Run *run, int name) {
    const Device *device = scene_device(run, NAMES[name]);
    const TaleState *state = run->state;
    return device && flat_distance(state->marks->feet, device->position) < 10;
}

static bool mane_is_turned_on_the_echo(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const Mark *echo = echo_body(state, 0);
    bool is_turned = false;
    EACH_ACTOR(const Actor, actor, state, state_level(state, run->scenario->world)) {
        is_turned |= actor_kind(actor) == &FROSTMANE && actor_is_fighting(actor) &&
                     actor->target == MAX_PLAYERS && flat_distance(actor->feet, echo->feet) < 5;
    }
    return is_turned && state->spools->mode == SPOOL_WOUND &&
           flat_distance(state->marks->feet, echo->feet) > 4;
}

static void face_shrine(App *app) {
    scene_face_device(app, NAMES[SHRINE_GATE]);
}

static void face_barrow(App *app) {
    scene_face_device(app, NAMES[OUTER_GATE]);
}

static void face_across_the_lake(App *app) {
    session_face(runs_session(app->runs), PI + 0.15f);
}

#define EXPLORER .orders.ending = ENDING_SHATTER

const Scene UBIN_SCENES[] = {
    {"sea-gate", is_rising_for_an_echo, SEA_GATE, .play_on = 0.3f},
    {"shrine", is_near, SHRINE_GATE, EXPLORER, .arrange = face_shrine, .linger = 0.2f},
    {"frostmanes", mane_is_turned_on_the_echo, .arrange = scene_face_echo, .linger = 0.2f},
    {"barrow", is_near, OUTER_GATE, EXPLORER, .arrange = face_barrow, .linger = 0.2f},
    {"ice", is_kindled, WEST_BOWL, .play_on = 0.5f, .arrange = face_across_the_lake, .linger = 1},
    {"scales", is_rising_for_an_echo, LOW_PAN},
    {"vista", is_on, RIDGE, .play_on = 2.6f},
    {0},
};
