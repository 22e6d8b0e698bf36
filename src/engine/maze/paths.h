// Shortest walks, in eight directions, by the steps that grid_can_step allows.
#pragma once

#include "engine/core/arena.h"
#include "engine/maze/grid.h"

// A straight step's cost. A diagonal's is 3363, and their ratio is the root of 2 to seven digits.
enum { PATH_STEP = 2378, PATH_DIAGONAL = 3363 };
#define PATH_UNREACHED UINT32_MAX

typedef struct {
    int *cells;
    int head, tail;
} PathQueue;

// The costs of walks to or from one cell, over a window onto the grid. It can be filled again and
// again, in a time that depends only on how far each search goes.
typedef struct {
    Cell corner; // the window's top left cell
    int width, height;
    uint32_t *costs; // one more than the cost, so that zeroed memory is an empty field
    PathQueue straight, diagonal;
} PathField;

// A field whose window is the whole grid.
PathField path_field_new(Arena *arena, const Grid *grid);

typedef struct {
    Cell origin;
    bool outward;      // walks from the origin, and not to it
    int reach;         // in cells; 0 for no limit
    const Cell *until; // if not NULL, the search stops once it knows this cell's cost
    int effort;        // the most cells that it may look around from; 0 for no limit
} PathSearch;

void path_field_search(PathField *field, const Grid *grid, PathSearch search);
// Finds the cost of reaching `goal` from everywhere.
void path_field_fill(PathField *field, const Grid *grid, Cell goal);

typedef struct {
    Cell cell;
    uint32_t cost; // already spent on arriving there; PATH_STEP at least
} PathSource;

// Finds the cost of reaching everywhere from the best of `sources`, which run from the cheapest.
void path_field_spread(PathField *field, const Grid *grid, const PathSource *sources, int count);

typedef struct {
    const PathSource *sources;
    int count, joined;
} PathSpread;

// The same in a new field, around at most `effort` cells a call. True once it is done.
bool path_field_spread_on(PathField *field, const Grid *grid, PathSpread *spread, int effort);
// Sorts sources from the cheapest.
void path_sort_sources(PathSource *sources, int count);

// How many cells the last search looked around from.
static inline int path_field_effort(const PathField *field) {
    return field->straight.head + field->diagonal.head;
}

uint32_t path_cost(const PathField *field, Cell cell);
// The neighbour to step into on a shortest walk to the field's origin; `from` itself at the origin,
// or where there is no way.
Cell path_next(const PathField *field, const Grid *grid, Cell from);

// In a field of outward walks, the cell that a shortest one came from; `to` itself at its source.
Cell path_previous(const PathField *field, const Grid *grid, Cell to);

// A search and path_next in one, for a walk of at most `reach` cells (0 for any).
Cell path_toward(PathField *field, const Grid *grid, Cell from, Cell goal, int reach);
// The same for a goal within eight cells, with no field of the caller's.
Cell path_next_nearby(const Grid *grid, Cell from, Cell goal);
