// The maze and the country around it: floor, walls, devices and what lies about to be collected.
// Only the cells in view are visited, so a large maze costs no more to draw than a small one.
#pragma once

#include "games/dungeon/view/assets.h"

typedef struct Scenery Scenery;

// Lasts until `arena` is released.
Scenery *scenery_new(Arena *arena);

// `doors` is how far they have sunk, from 0 to 1, and `ahead` the seconds since the state's tick.
void scenery_draw_things(Scenery *scenery, const DungeonDrawing *drawing, const DungeonState *state,
                         float doors, float ahead);
// After everything that stands on it, which then hides much of it. The sky follows, if it shows.
void scenery_draw_floor(Scenery *scenery, const DungeonDrawing *drawing);
// Paving without a maze, to stand things on.
void scenery_draw_yard(Scenery *scenery, const DungeonDrawing *drawing);
