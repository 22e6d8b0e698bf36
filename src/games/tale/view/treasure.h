// The Talking Cock on its plinth, and the barrier around it: on the island, and again in the cave.
#pragma once

#include "games/tale/view/drawing.h"

void treasure_draw(const Drawing *drawing, Vec3 foot, float yaw);
// After everything solid.
void treasure_draw_glow(const Drawing *drawing, Vec3 foot);
// `arc` radians of it, about +Z, with a strength from 0 to 1.
void treasure_draw_barrier(const Drawing *drawing, Vec3 foot, float arc, float strength);
