// All that is fixed and affects play in one level. Columns run along +X and rows along +Z.
#pragma once

#include "dungeon/rules/balance.h"
#include "maze/dungeon_map.h"

enum { LEVEL_COUNT = 12 };
#define LEVEL_CELL 2.0f

typedef struct {
    DungeonMap map;
    Balance balance;
    bool *dead_ends; // for each cell: whether it lies off every loop
    uint64_t hash;
} Level;

// The file of one of the shipped levels, which are numbered from 1.
Path level_path(const Data *data, int number);

// The level lives in `arena`, and borrows `map`. Whatever is wrong with the map, which messages
// call `name`, is also listed in `problems`.
bool level_parse(Level *level, Arena *arena, const Data *data, Text map, const char *name,
                 Problems *problems, Error *error);
bool level_load(Level *level, Arena *arena, const Data *data, const char *map_path,
                Problems *problems, Error *error);

// A point on the grid, in cells.
static inline Vec2 level_plan(Vec3 point) {
    return v2(point.x / LEVEL_CELL, point.z / LEVEL_CELL);
}

static inline Cell level_cell_at(Vec3 point) {
    return cell_containing(level_plan(point));
}

static inline Vec3 level_centre(Cell cell) {
    return v3(((float)cell.x + 0.5f) * LEVEL_CELL, 0, ((float)cell.y + 0.5f) * LEVEL_CELL);
}

// The side, as an index into GRID_STEPS, that a direction is nearest to.
static inline int level_side_of(Vec3 direction) {
    if (fabsf(direction.x) > fabsf(direction.z)) {
        return direction.x > 0 ? 1 : 3;
    }
    return direction.z > 0 ? 2 : 0;
}

static inline float level_side_yaw(int side) {
    return exact_atan2((float)GRID_STEPS[side].x, (float)GRID_STEPS[side].y);
}
