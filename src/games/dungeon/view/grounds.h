// The maze and the country around it: floor, walls, devices and what lies about to be collected.
// Only the cells in view are visited, so a large maze costs no more to draw than a small one.
#pragma once

#include "games/dungeon/view/toys.h"

typedef struct Grounds Grounds;

// Lasts until `arena` is released.
Grounds *grounds_new(Arena *arena);

// `doors` is how far they have sunk, from 0 to 1, and `ahead` the seconds since the round's tick.
void grounds_draw_things(Grounds *grounds, const Easel *easel, const DungeonState *state,
                         float doors, float ahead);
// After everything that stands on it, which then hides much of it.
void grounds_draw_floor(Grounds *grounds, const Easel *easel);
// Paving without a maze, to stand things on.
void grounds_draw_yard(Grounds *grounds, const Easel *easel);
