// A grid of open and solid cells: sight and sliding. Lengths here are in cells.
#pragma once

#include "engine/core/maths.h"

typedef struct {
    int x, y; // column and row, from the top left
} Cell;

enum { GRID_PAD_PAIRS = 2 };

// Its arrays are borrowed, and run row by row.
typedef struct {
    int width, height;
    bool *solid;
    uint8_t *gates; // NULL for none; else 0, or 1 + the side that a one-way gate leads to
    int pad_pair_count;
    Cell pads[GRID_PAD_PAIRS][2]; // teleporters: whoever steps onto one lands on the other
    uint8_t *ledges; // NULL for none; else a bit for each of GRID_STEPS that is barred from a cell
} Grid;

// North, east, south and west, then the diagonals.
extern const Cell GRID_STEPS[8];
enum { GRID_SIDES = 4 };

static inline Cell cell_add(Cell a, Cell b) {
    return (Cell){a.x + b.x, a.y + b.y};
}

static inline bool cell_equals(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline Cell cell_containing(Vec2 point) {
    return (Cell){(int)floorf(point.x), (int)floorf(point.y)};
}

static inline bool grid_contains(const Grid *grid, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

static inline int grid_index(const Grid *grid, Cell cell) {
    return cell.y * grid->width + cell.x;
}

static inline Cell grid_cell(const Grid *grid, int index) {
    return (Cell){index % grid->width, index / grid->width};
}

// Everything beyond the edge is solid.
static inline bool grid_is_solid(const Grid *grid, Cell cell) {
    return !grid_contains(grid, cell) || grid->solid[grid_index(grid, cell)];
}

// Whether a step to a neighbour is open. A diagonal needs both cells beside it free, and no step
// into or out of a gate may go against it.
bool grid_can_step(const Grid *grid, Cell from, Cell step);
// Where a step into `cell` ends: there, unless it is a teleporter.
Cell grid_landing(const Grid *grid, Cell cell);
// The side, as an index into GRID_STEPS, on which the most open cells lie in a line.
int grid_longest_view(const Grid *grid, Cell from);

// Visits the cells along a ray, in order.
typedef struct {
    Cell cell;
    Cell last_step; // how it came into `cell`
    float distance; // to where it came in, in multiples of the direction's length
    Cell heading;
    Vec2 next_crossing, crossing_gap;
} GridWalk;

GridWalk grid_walk_begin(Vec2 origin, Vec2 direction);
void grid_walk_advance(GridWalk *walk);

// Walks until a solid cell, or until past `reach`.
GridWalk grid_cast(const Grid *grid, Vec2 origin, Vec2 direction, float reach);

bool grid_in_sight(const Grid *grid, Vec2 from, Vec2 to);

// Moves a circle clear of the solid cells around it. Its centre must be in an open cell.
Vec2 grid_push_out(const Grid *grid, Vec2 centre, float radius);
