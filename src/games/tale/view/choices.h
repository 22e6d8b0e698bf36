// The last choice as it is seen over the world: what each place stands for, and how long it has
// been held.
#pragma once

#include "engine/render/camera.h"
#include "engine/ui/devices.h"
#include "games/tale/rules/state.h"

void choices_draw(Ui *ui, const TaleState *state, const TaleWorld *world, const Camera *camera);
