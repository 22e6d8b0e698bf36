// All that is fixed and affects play in one level. Columns run along +X and rows along +Z.
#pragma once

#include "engine/level/wiring.h"
#include "engine/maze/dungeon_map.h"
#include "engine/maze/terraces.h"
#include "games/dungeon/rules/tuning.h"

// The mazes come first, and then the boss of each world of them.
enum { LEVEL_COUNT = 12, WORLD_LEVELS = 4, LAST_LEVEL = LEVEL_COUNT + LEVEL_COUNT / WORLD_LEVELS };
#define DUNGEON_CELL 2.0f
#define DUNGEON_STOREY 1.4f // metres

typedef struct {
    DungeonMap map;
    DungeonTuning tuning;
    Condition doors_open;
    bool *dead_ends;    // for each cell: whether it lies off every loop
    bool *behind_doors; // for each cell: whether only a key leads there; NULL if there is no door
    int *mills; // for each cell: 0, or 1 + the cell of the nearest mill in reach; NULL if there is
                // none
    uint64_t hash;
} DungeonWorld;

// The file of one of the shipped levels, which are numbered from 1.
Path dungeon_level_path(const Data *data, int number);

// The world lives in `arena`, and borrows `map`. Whatever is wrong with the map, which messages
// call `name`, is also listed in `problems`.
bool dungeon_world_parse(DungeonWorld *world, Arena *arena, const Data *data, Text map,
                         const char *name, Problems *problems, Error *error);
bool dungeon_world_load(DungeonWorld *world, Arena *arena, const Data *data, const char *map_path,
                        Problems *problems, Error *error);

static inline bool dungeon_is_rush(const DungeonWorld *world) {
    return world->tuning.rush.time > 0;
}

// A point on the grid, in cells.
static inline Vec2 dungeon_plan(Vec3 point) {
    return v2(point.x / DUNGEON_CELL, point.z / DUNGEON_CELL);
}

static inline Cell dungeon_cell_at(Vec3 point) {
    return cell_containing(dungeon_plan(point));
}

static inline Vec3 dungeon_centre(Cell cell) {
    return v3(((float)cell.x + 0.5f) * DUNGEON_CELL, 0, ((float)cell.y + 0.5f) * DUNGEON_CELL);
}

// The rules keep everyone on one plane. This is where such a point is seen: raised by the land.
static inline Vec3 on_ground(const DungeonWorld *world, Vec3 point) {
    return vec3_raised(point, DUNGEON_STOREY * terraces_height(&world->map, dungeon_plan(point)));
}

// The share of his speed that is left to somebody on foot there.
static inline float dungeon_going(const DungeonWorld *world, Vec3 point) {
    bool is_low = piece_is_low(dungeon_map_piece(&world->map, dungeon_cell_at(point)));
    return is_low ? world->tuning.hop.wading_share : 1;
}

// The side, as an index into GRID_STEPS, that a direction is nearest to.
static inline int dungeon_side_of(Vec3 direction) {
    if (fabsf(direction.x) > fabsf(direction.z)) {
        return direction.x > 0 ? 1 : 3;
    }
    return direction.z > 0 ? 2 : 0;
}

static inline float dungeon_side_yaw(int side) {
    return exact_atan2((float)GRID_STEPS[side].x, (float)GRID_STEPS[side].y);
}
