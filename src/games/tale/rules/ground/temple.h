// Ground of walled cells, each with a floor and a ceiling. Columns run along +X and rows along +Z.
#pragma once

#include "engine/maze/temple_map.h"
#include "games/tale/rules/ground/place.h"

#define TEMPLE_CELL 3.0f
#define TEMPLE_CEILING 3.6f // above the floor, unless a level says otherwise

typedef struct {
    float floor, ceiling;
    float rise; // of a stair, from `floor` at one edge to the edge on `side`; 0 for none
    int side;
    bool is_ramp; // it has no steps
} CellHeights;

typedef enum {
    LOOK_OVERGROWN,
    LOOK_CISTERN,
    LOOK_OSSUARY,
    LOOK_FORGE,
    LOOK_HALL,
    LOOK_MAZE,
    TEMPLE_LOOKS
} LookId;

typedef enum { STONEWORK_BLOCK, STONEWORK_COLUMN, STONEWORK_ARCH } StoneworkKind;

// Stone that stands free of the cells' walls. An arch springs from the two ends of its box.
typedef struct Stonework {
    StoneworkKind kind;
    Vec3 low, high; // the corners of its box
    const struct Stonework *next;
} Stonework;

// A light that a level has placed.
typedef struct {
    Vec3 position;
    float reach, strength;
    LookId look;   // whose colour it has
    bool is_shaft; // it is seen to fall from the ceiling
} TempleGlow;

enum { TEMPLE_MAX_GLOWS = 128 };

typedef struct {
    TempleMap map;
    CellHeights *heights; // for each cell; NULL if all are alike
    uint8_t *looks;       // a LookId for each cell; NULL to go by the map's wings
    const Stonework *stonework;
    int stonework_count, glow_count;
    TempleGlow glows[TEMPLE_MAX_GLOWS];
} Temple;

extern const GroundKind TEMPLE_GROUND;

// Bars the steps between cells that are too high or too low to walk, for whoever finds a path.
void temple_find_ledges(Temple *temple, Arena *arena);

static inline CellHeights temple_heights(const Temple *temple, Cell cell) {
    return temple->heights && grid_contains(&temple->map.grid, cell)
               ? temple->heights[grid_index(&temple->map.grid, cell)]
               : (CellHeights){0, TEMPLE_CEILING};
}

// Of a cell's floor, where that is nearest to the point.
float temple_floor_in(const Temple *temple, Cell cell, Vec3 point);

// A point on the grid, in cells.
static inline Vec2 temple_plan(Vec3 point) {
    return v2(point.x / TEMPLE_CELL, point.z / TEMPLE_CELL);
}

static inline Cell temple_cell_at(Vec3 point) {
    return cell_containing(temple_plan(point));
}

// The middle of a cell, at height 0.
static inline Vec3 temple_centre(Cell cell) {
    return v3(((float)cell.x + 0.5f) * TEMPLE_CELL, 0, ((float)cell.y + 0.5f) * TEMPLE_CELL);
}

// The middle of its floor.
static inline Vec3 temple_foot(const Temple *temple, Cell cell) {
    CellHeights heights = temple_heights(temple, cell);
    return vec3_raised(temple_centre(cell), heights.floor + heights.rise / 2);
}

// The level unit vector along one of GRID_STEPS' sides.
static inline Vec3 temple_side(int side) {
    return v3((float)GRID_STEPS[side].x, 0, (float)GRID_STEPS[side].y);
}

// Whether there is an exit door on that side of `cell`, and where its foot is, at height 0.
bool temple_door_at(const TempleMap *map, Cell cell, int side, Vec3 *door);
