#include "engine/maze/terraces.h"

enum { HIGHEST = 200 };

// A search outward from the start, a storey at a time. A slope counts with the ground at its foot.
typedef struct {
    DungeonMap *map;
    bool *reached;
    int *cells; // those that it has reached, the lowest first
    int count;
} Climb;

static void reach(Climb *climb, Cell cell, int storey) {
    int index = grid_index(&climb->map->locked, cell);
    if (!climb->reached[index]) {
        climb->reached[index] = true;
        climb->map->storeys[index] = (uint8_t)int_min(storey, HIGHEST);
        climb->cells[climb->count++] = index;
    }
}

// To the neighbours that lie a storey higher, or to those that do not.
static void reach_round(Climb *climb, int index, bool upward) {
    const DungeonMap *map = climb->map;
    Cell cell = grid_cell(&map->locked, index);
    for (int side = 0; side <= GRID_SIDES; side++) {
        Cell next =
            side < GRID_SIDES ? cell_add(cell, GRID_STEPS[side]) : grid_landing(&map->locked, cell);
        bool rises =
            piece_is_slope(map->pieces[index]) && !piece_is_slope(dungeon_map_piece(map, next));
        if (!grid_is_solid(&map->unlocked, next) && rises == upward) {
            reach(climb, next, map->storeys[index] + rises);
        }
    }
}

static void find_storeys(DungeonMap *map, Arena *scratch) {
    const Grid *grid = &map->locked;
    int cell_count = grid->width * grid->height;
    Climb climb = {map, ARENA_NEW(scratch, bool, cell_count), ARENA_NEW(scratch, int, cell_count)};
    reach(&climb, map->start, 0);
    for (int first = 0; first < climb.count;) {
        for (int i = first; i < climb.count; i++) {
            reach_round(&climb, climb.cells[i], false);
        }
        for (int end = climb.count; first < end; first++) {
            reach_round(&climb, climb.cells[first], true);
        }
    }
    // Walls, and what they shut in, are as high as the nearest ground.
    for (int i = 0; i < climb.count; i++) {
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell next = cell_add(grid_cell(grid, climb.cells[i]), GRID_STEPS[side]);
            if (grid_contains(grid, next)) {
                reach(&climb, next, map->storeys[climb.cells[i]]);
            }
        }
    }
}

// In half storeys, at the middle of a cell.
static int level_of(const DungeonMap *map, Cell cell) {
    return 2 * map->storeys[grid_index(&map->locked, cell)] +
           piece_is_slope(dungeon_map_piece(map, cell));
}

// Nobody goes up onto a slide or up from one. Slopes are crossed squarely.
static bool is_barred(const DungeonMap *map, Cell from, Cell step) {
    Cell to = cell_add(from, step);
    if (!grid_contains(&map->locked, to)) {
        return false;
    }
    if (step.x != 0 && step.y != 0) {
        bool is_uneven = level_of(map, from) != level_of(map, to);
        for (int i = 0; i < 4; i++) {
            Cell passed = cell_add(from, (Cell){step.x * (i % 2), step.y * (i / 2)});
            is_uneven |= piece_is_slope(dungeon_map_piece(map, passed));
        }
        return is_uneven;
    }
    bool slides =
        dungeon_map_piece(map, from) == PIECE_SLIDE || dungeon_map_piece(map, to) == PIECE_SLIDE;
    return slides && level_of(map, to) > level_of(map, from);
}

void terraces_raise(DungeonMap *map, Arena *arena) {
    int cell_count = map->locked.width * map->locked.height;
    bool has_slope = false;
    for (int i = 0; i < cell_count; i++) {
        has_slope |= piece_is_slope(map->pieces[i]);
    }
    map->storeys = map->locked.ledges = map->unlocked.ledges = NULL;
    if (!has_slope) {
        return;
    }
    Arena scratch = {0};
    map->storeys = ARENA_NEW(arena, uint8_t, cell_count);
    find_storeys(map, &scratch);
    arena_release(&scratch);
    uint8_t *ledges = ARENA_NEW(arena, uint8_t, cell_count);
    for (int i = 0; i < cell_count; i++) {
        for (int way = 0; way < COUNT_OF(GRID_STEPS); way++) {
            ledges[i] |=
                (uint8_t)(is_barred(map, grid_cell(&map->locked, i), GRID_STEPS[way]) << way);
        }
    }
    map->locked.ledges = map->unlocked.ledges = ledges;
}

// Of the four cells round it, the highest; a wall counts only among walls.
static float corner_height(const DungeonMap *map, Cell corner) {
    int highest[2] = {-1, 0}; // of open cells, and of walls
    for (int i = 0; i < 4; i++) {
        Cell cell = {corner.x - i % 2, corner.y - i / 2};
        if (grid_contains(&map->locked, cell)) {
            int *kind = &highest[grid_is_solid(&map->unlocked, cell)];
            *kind = int_max(*kind, map->storeys[grid_index(&map->locked, cell)]);
        }
    }
    return (float)highest[highest[0] < 0];
}

float terraces_height(const DungeonMap *map, Vec2 point) {
    if (!map->storeys) {
        return 0;
    }
    Cell cell = cell_containing(point);
    float rows[2];
    for (int i = 0; i < 2; i++) {
        rows[i] =
            glm_lerp(corner_height(map, (Cell){cell.x, cell.y + i}),
                     corner_height(map, (Cell){cell.x + 1, cell.y + i}), point.x - (float)cell.x);
    }
    return glm_lerp(rows[0], rows[1], point.y - (float)cell.y);
}
