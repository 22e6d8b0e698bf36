// Where the bot's steps end, given that a spring throws it up a slide.
#pragma once

#include "games/dungeon/rules/world.h"

// Whether one who runs off a cell on that side is thrown over a slide, onto the cell beyond it.
bool can_leap(const DungeonWorld *world, const Grid *grid, Cell from, int side);

// By a plain step, a teleporter or a leap; `from` itself if there is no way.
static inline Cell step_end(const DungeonWorld *world, const Grid *grid, Cell from, int side) {
    Cell next = cell_add(from, GRID_STEPS[side]);
    if (grid_can_step(grid, from, GRID_STEPS[side])) {
        return grid_landing(grid, next);
    }
    return can_leap(world, grid, from, side) ? cell_add(next, GRID_STEPS[side]) : from;
}
