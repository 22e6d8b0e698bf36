// The fire bowls of the place where Mark is: cold, kindled or burning.
#pragma once

#include "games/tale/view/drawing.h"

void beacons_add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const TaleState *state);
// A bowl is solid; its fire comes after the sky.
void beacons_draw_bowl(const Drawing *drawing, int beacon, Vec3 tint);
void beacons_draw_fires(const Drawing *drawing, const TaleState *state);
