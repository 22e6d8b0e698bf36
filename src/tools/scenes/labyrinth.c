// The labyrinth: its hall, the cistern, the forge and the way out; and the maps in the notebook.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/thread/thread.h"
#include "tools/scenes/named_devices.h"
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

static bool is_on(const Run *run, int name) {
    return scene_device_state(run, NAMES[name]).on;
}

static bool is_near(const Run *run, int name) {
    const Device *device = scene_device(run, NAMES[name]);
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
    return scene_device_state(run, NAMES[name]).lift > 1 && is_wound(run) &&
           !echoes_are_moving(run->state);
}

static bool rides(const Run *run, int name) {
    const TaleState *state = run->state;
    return scene_device_state(run, NAMES[name]).lift > 1 && is_wound(run) &&
           state->marks->feet.x > scene_device(run, NAMES[name])->position.x;
}

static bool is_deep_in_the_cave(const Run *run, int metres) {
    const TaleState *state = run->state;
    return state_level(state, run->scenario->world)->cave && state->phase == PHASE_PLAY &&
           state->marks->feet.z > (float)metres;
}

static void face_balm(App *app) {
    scene_face_device(app, NAMES[THE_BALM]);
}

static void face_great_hammer(App *app) {
    scene_face_device(app, NAMES[GREAT_HAMMER]);
}

const Scene LABYRINTH_SCENES[] = {
    {"temple", is_on, IN_HALL, .benched = true},
    {"stair", is_on, WHOLE_STAIR, .arrange = face_balm, .linger = 0.2f},
    {"lock", echo_has_moved, LOCK, .arrange = scene_face_echo, .linger = 0.2f},
    {"cistern", rides, FERRY},
    {"drowned-wheel", echo_has_it, WELL, .arrange = scene_face_echo, .linger = 0.2f},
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
