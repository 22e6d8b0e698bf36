// The island's ground and the sea around it.
#pragma once

#include "games/tale/view/drawing.h"
#include "games/tale/view/island/skyline.h"

typedef struct Ground Ground;

// Lasts until `arena` is released.
Ground *ground_new(Arena *arena, const Island *island);

// How thickly grass grows there, from 0 to 1; and the linear colour of the soil and turf.
float ground_fertility(const Ground *ground, Vec3 point);
Vec3 ground_colour(const Ground *ground, Vec3 point);

// Draws the land from `from` to `to` metres off.
void ground_draw_land(Ground *ground, const Drawing *drawing, const Skyline *skyline, float from,
                      float to);
// After the sky.
void ground_draw_sea(Ground *ground, const Drawing *drawing, const Skyline *skyline);
