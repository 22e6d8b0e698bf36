// How high the land rises in each direction from the eye, to skip what the hills hide.
#pragma once

#include "games/tale/rules/ground/terrain.h"

enum { SKYLINE_SPOKES = 128, SKYLINE_RINGS = 32 };

typedef struct {
    Vec3 eye;
    float slopes[SKYLINE_SPOKES][SKYLINE_RINGS]; // of the highest ground out to that ring
} Skyline;

void skyline_survey(Skyline *skyline, const Terrain *terrain, Vec3 eye);
// Counts an upright cylinder as land. `top` is the middle of its upper end, and it has no lower
// one.
void skyline_add_column(Skyline *skyline, Vec3 top, float radius);
// All of an upright cylinder that is below this slope from the eye is hidden.
float skyline_slope(const Skyline *skyline, Vec3 centre, float radius);
// Whether all of an upright cylinder is hidden. `top` is the middle of its upper end.
bool skyline_hides(const Skyline *skyline, Vec3 top, float radius);
