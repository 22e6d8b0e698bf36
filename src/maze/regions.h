// One-way gates part a grid into regions: within one, every cell can be reached from every other.
#pragma once

#include "core/arena.h"
#include "maze/grid.h"

// Its arrays have an item for each cell.
typedef struct {
    // 0 for a cell that cannot be reached. A walk only ever goes from higher numbers to lower ones.
    int *numbers;
    int count;
    struct RegionSearch *search;
} Regions;

Regions regions_new(Arena *arena, const Grid *grid);

// Numbers the regions that can be reached from `start`, and gives the most `wanted` cells that one
// walk from there can visit.
int regions_find(Regions *regions, const Grid *grid, Cell start, const bool *wanted);
