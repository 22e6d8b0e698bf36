// The cave's crystals, and the light that they give.
#pragma once

#include "games/tale/view/drawing.h"

// With a zero normal, the light that falls on something that faces every way.
Vec3 crystals_light(const Cave *cave, Vec3 point, Vec3 normal);
// For shape_draw_crystals.
Instance crystal_instance(const Crystal *crystal, float time);
// After everything solid.
void crystal_draw_glow(const Drawing *drawing, const Crystal *crystal, float strength);
