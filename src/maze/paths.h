// Shortest walks: eight directions, where a diagonal needs both cells beside it open.
#pragma once

#include "core/arena.h"
#include "maze/grid.h"

// A straight step's cost. A diagonal's is 3363, and their ratio is the root of 2 to seven digits.
enum { PATH_STEP = 2378, PATH_DIAGONAL = 3363 };
#define PATH_UNREACHED UINT32_MAX

// What it costs to reach one goal from each cell of a window onto the grid.
typedef struct {
    Cell corner; // the window's top left cell
    int width, height;
    uint32_t *costs; // width * height; borrowed
    int *queues;     // twice as many; borrowed
} PathField;

// A field whose window is the whole grid.
PathField path_field_new(Arena *arena, const Grid *grid);
void path_field_fill(PathField *field, const Grid *grid, Cell goal);

uint32_t path_cost(const PathField *field, Cell from);
// The next cell on a shortest walk; `from` itself at the goal, or where there is no way.
Cell path_next(const PathField *field, const Grid *grid, Cell from);

// The same for a goal near by, without allocating: `from` if it is far or the way round is.
Cell path_next_nearby(const Grid *grid, Cell from, Cell goal);
