// One-way gates part a grid into regions: within one, every cell can be reached from every other.
#pragma once

#include "engine/core/arena.h"
#include "engine/maze/grid.h"

// Its arrays have an item for each cell.
typedef struct {
    // 0 for a cell that cannot be reached. A walk only ever goes from higher numbers to lower ones.
    int *numbers;
    int count;
    int most_wanted; // the most `wanted` cells that one walk from the start can visit
    struct RegionSearch *search;
} Regions;

Regions regions_new(Arena *arena, const Grid *grid);

// Sets out to number the regions that can be reached from `start`. It borrows `grid` and `wanted`.
void regions_begin(Regions *regions, const Grid *grid, Cell start, const bool *wanted);
// Takes at most `effort` steps, of which a cell needs five. True once it is done.
bool regions_go_on(Regions *regions, int effort);
// Both at once. Gives `most_wanted`.
int regions_find(Regions *regions, const Grid *grid, Cell start, const bool *wanted);
