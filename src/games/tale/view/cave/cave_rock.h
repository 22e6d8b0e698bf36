// The cave's floor, walls and roof, with the crystals' light baked in.
#pragma once

#include "games/tale/view/drawing.h"

#define CAVE_SEEN_WITHIN 52.0f // metres

typedef struct CaveRock CaveRock;

// Lasts until `arena` is released.
CaveRock *cave_rock_new(Arena *arena, const Cave *cave);
void cave_rock_draw(CaveRock *rock, const Drawing *drawing);

// Whether something is in view and near enough to be drawn.
bool cave_is_near(const Drawing *drawing, Sphere bounds);
// Whether thick rock is between the eye and all that is within `radius` of a point.
bool cave_rock_hides(const Drawing *drawing, Vec3 point, float radius);
