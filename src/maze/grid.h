// A grid of open and solid cells: sight and sliding. Lengths here are in cells.
#pragma once

#include "core/maths.h"

typedef struct {
    int x, y; // column and row, from the top left
} Cell;

typedef struct {
    int width, height;
    bool *solid; // row by row; borrowed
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

// Everything beyond the edge is solid.
static inline bool grid_is_solid(const Grid *grid, Cell cell) {
    return !grid_contains(grid, cell) || grid->solid[cell.y * grid->width + cell.x];
}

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

// Moves a circle clear of the solid cells around it. Its centre must be in an open cell.
Vec2 grid_push_out(const Grid *grid, Vec2 centre, float radius);
