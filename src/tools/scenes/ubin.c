// The island's puzzles, each at the moment that shows its idea.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/actors/prowler.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/thread/thread.h"
#include "tools/scenes/scenes.h"

enum { SEA_GATE, WEST_BOWL, LOW_PAN, VIEW, SHRINE_GATE, INNER_GATE };
static const char *const NAMES[] = {"sea_gate", "lake",        "low_pan",
                                    "view",     "shrine_gate", "inner_gate"};

// Blank while Mark is in a level that has none of that name.
static DeviceState state_of(const Run *run, int name) {
    const TaleWorld *world = run->scenario->world;
    EACH_DEVICE(device, world, state_level(run->state, world)) {
        if (text_is(device->name.text, NAMES[name])) {
            return device_state(run->state, world, device);
        }
    }
    return (DeviceState){0};
}

static bool echo_has_lifted(const Run *run, int name) {
    return echoes_count(run->state) > 0 && state_of(run, name).lift > 1.2f &&
           !spool_is_tied(((const TaleState *)run->state)->spools);
}

static bool has_lifted(const Run *run, int name) {
    return state_of(run, name).lift >= 1;
}

static bool echo_is_on_the_water(const Run *run, int name) {
    return state_of(run, name).busy && echoes_are_moving(run->state);
}

static bool pack_is_round_the_echo(const Run *run, int least) {
    const TaleState *state = run->state;
    int count = 0;
    EACH_ACTOR(const Actor, actor, state, state_level(state, run->scenario->world)) {
        count += actor_kind(actor) == &FROSTMANE && actor_is_fighting(actor) &&
                 actor->target == MAX_PLAYERS &&
                 flat_distance(actor->feet, echo_body(state, 0)->feet) < 6;
    }
    return count >= least;
}

// Each of these leaves Mark standing, and turns him to what there is to see.
static void face_point(App *app, Vec3 point) {
    const TaleState *state = runs_current(app->runs)->state;
    session_face(runs_session(app->runs), yaw_to(state->marks->feet, point));
}

static void face_echo(App *app) {
    face_point(app, echo_body(runs_current(app->runs)->state, 0)->feet);
}

#define EXPLORER .orders.ending = ENDING_SHATTER

const Scene UBIN_SCENES[] = {
    {"sea-gate", echo_has_lifted, SEA_GATE},
    {"shrine", has_lifted, SHRINE_GATE, EXPLORER},
    {"frostmanes", pack_is_round_the_echo, 2, .arrange = face_echo, .linger = 0.2f},
    {"barrow", echo_has_lifted, INNER_GATE, EXPLORER},
    {"ice", echo_is_on_the_water, WEST_BOWL, .play_on = 1},
    {"scales", echo_has_lifted, LOW_PAN},
    {"vista", has_lifted, VIEW},
    {0},
};
