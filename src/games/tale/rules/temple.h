// The labyrinth as a place: its grid in metres. Columns run along +X and rows along +Z.
#pragma once

#include "engine/maze/temple_map.h"
#include "games/tale/rules/place.h"

#define TEMPLE_CELL 3.0f
#define TEMPLE_CEILING 3.6f

// The post of the map's critter of that index. Its breed and cue come from what is around it.
Post temple_post(const TempleMap *map, int index);

Place temple_place(const TempleMap *map);

// A point on the grid, in cells.
static inline Vec2 temple_plan(Vec3 point) {
    return v2(point.x / TEMPLE_CELL, point.z / TEMPLE_CELL);
}

static inline Cell temple_cell_at(Vec3 point) {
    return cell_containing(temple_plan(point));
}

// The middle of a cell's floor.
static inline Vec3 temple_centre(Cell cell) {
    return v3(((float)cell.x + 0.5f) * TEMPLE_CELL, 0, ((float)cell.y + 0.5f) * TEMPLE_CELL);
}

// The level unit vector along one of GRID_STEPS' sides.
static inline Vec3 temple_side(int side) {
    return v3((float)GRID_STEPS[side].x, 0, (float)GRID_STEPS[side].y);
}

// Whether there is an exit door on that side of `cell`, and where its foot is.
bool temple_door_at(const TempleMap *map, Cell cell, int side, Vec3 *door);
