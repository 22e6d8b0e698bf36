#include "tools/scenes/named_devices.h"

#include "games/tale/rules/thread/thread.h"

const Device *scene_device(const Run *run, const char *name) {
    const TaleWorld *world = run->scenario->world;
    EACH_DEVICE(device, world, state_level(run->state, world)) {
        if (text_is(device->name.text, name)) {
            return device;
        }
    }
    return NULL;
}

DeviceState scene_device_state(const Run *run, const char *name) {
    const Device *device = scene_device(run, name);
    return device ? device_state(run->state, run->scenario->world, device) : (DeviceState){0};
}

void scene_face(App *app, Vec3 point) {
    const TaleState *state = runs_current(app->runs)->state;
    session_face(runs_session(app->runs), yaw_to(state->marks->feet, point));
}

void scene_face_device(App *app, const char *name) {
    scene_face(app, scene_device(runs_current(app->runs), name)->position);
}

void scene_face_echo(App *app) {
    const TaleState *state = runs_current(app->runs)->state;
    int newest = echo_body(state, 1)->health > 0 && state->echoes[1].age < state->echoes[0].age;
    scene_face(app, echo_body(state, newest)->feet);
}
