// The labyrinth: its hall, the cistern, the forge and the way out; and the maps in the notebook.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/thread/thread.h"
#include "tools/scenes/scenes.h"

enum {
    IN_HALL,
    WHOLE_STAIR,
    THE_BALM,
    LOCK,
    FERRY,
    WELL,
    FIRST_HAMMER,
    DOOR_FIRE,
    FIRST_SEAL,
    CROSSED,
    STONE_5,
    SHUTTER_WHEEL,
    GREAT_HAMMER
};
static const char *const NAMES[] = {"in_hall",     "whole_stair", "balm",         "lock",
                                    "ferry",       "well_wheel",  "first_hammer", "door_fire",
                                    "first_seal",  "crossed",     "stone_5",      "shutter_wheel",
                                    "great_hammer"};

// NULL while Mark is in a level that has none of that name.
static const Device *device_named(const Run *run, int name) {
    const TaleWorld *world = run->scenario->world;
    EACH_DEVICE(device, world, state_level(run->state, world)) {
        if (text_is(device->name.text, NAMES[name])) {
            return device;
        }
    }
    return NULL;
}

static DeviceState state_of(const Run *run, int name) {
    const Device *device = device_named(run, name);
    return device ? device_state(run->state, run->scenario->world, device) : (DeviceState){0};
}

static bool is_on(const Run *run, int name) {
    return state_of(run, name).on;
}

static bool is_near(const Run *run, int name) {
    const Device *device = device_named(run, name);
    const TaleState *state = run->state;
    return device && vec3_distance(device->position, state->marks->feet) < 6;
}

static bool echo_is_walking(const Run *run, int name) {
    return is_on(run, name) && echoes_are_moving(run->state);
}

static bool is_wound(const Run *run) {
    return ((const TaleState *)run->state)->spools->mode == SPOOL_WOUND;
}

static bool echo_has_it(const Run *run, int name) {
    return is_on(run, name) && is_wound(run);
}

static bool echo_has_moved(const Run *run, int name) {
    return state_of(run, name).lift > 1 && is_wound(run) && !echoes_are_moving(run->state);
}

static bool rides(const Run *run, int name) {
    const TaleState *state = run->state;
    return state_of(run, name).lift > 1 && is_wound(run) &&
           state->marks->feet.x > device_named(run, name)->position.x;
}

static bool is_deep_in_the_cave(const Run *run, int metres) {
    const TaleState *state = run->state;
    return state_level(state, run->scenario->world)->cave && state->phase == PHASE_PLAY &&
           state->marks->feet.z > (float)metres;
}

// Leaves Mark standing, and turns him to the echo that was made last.
static void face_echo(App *app) {
    const TaleState *state = runs_current(app->runs)->state;
    int newest = echo_body(state, 1)->health > 0 && state->echoes[1].age < state->echoes[0].age;
    session_face(runs_session(app->runs),
                 yaw_to(state->marks->feet, echo_body(state, newest)->feet));
}

static void face_device(App *app, int name) {
    const Run *run = runs_current(app->runs);
    const TaleState *state = run->state;
    session_face(runs_session(app->runs),
                 yaw_to(state->marks->feet, device_named(run, name)->position));
}

static void face_balm(App *app) {
    face_device(app, THE_BALM);
}

static void face_great_hammer(App *app) {
    face_device(app, GREAT_HAMMER);
}

const Scene LABYRINTH_SCENES[] = {
    {"temple", is_on, IN_HALL, .benched = true},
    {"stair", is_on, WHOLE_STAIR, .arrange = face_balm, .linger = 0.2f},
    {"lock", echo_has_moved, LOCK, .arrange = face_echo, .linger = 0.2f},
    {"cistern", rides, FERRY},
    {"drowned-wheel", echo_has_it, WELL, .arrange = face_echo, .linger = 0.2f},
    {"temple-stone", is_near, STONE_5, .orders.ending = ENDING_SHATTER},
    {"hammers", is_near, FIRST_HAMMER},
    {"forge", is_on, DOOR_FIRE, .play_on = 0.4f},
    {"great-hammer", echo_has_it, SHUTTER_WHEEL, .arrange = face_great_hammer, .linger = 0.5f},
    {"way-out", echo_is_walking, FIRST_SEAL, .play_on = 1},
    {"temple-fight", is_on, CROSSED, .play_on = 1, .benched = true},
    {"labyrinth-map", is_on, WHOLE_STAIR, .key = KEY_M, .linger = 0.5f},
    {"cave-map", is_deep_in_the_cave, 120, .key = KEY_M, .linger = 0.5f},
    {0},
};
