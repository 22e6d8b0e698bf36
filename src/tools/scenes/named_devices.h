// How Tale of Time's scenes find a device by its name in the level where Mark is.
#pragma once

#include "games/tale/rules/state.h"
#include "shell/app.h"

// NULL while Mark is in a level that has none of that name.
const Device *scene_device(const Run *run, const char *name);
// Off, if there is none.
DeviceState scene_device_state(const Run *run, const char *name);

// Each leaves Mark standing, and turns him.
void scene_face(App *app, Vec3 point);
void scene_face_device(App *app, const char *name);
// The one that was made last.
void scene_face_echo(App *app);
