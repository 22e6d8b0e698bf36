// Reads rooms, wings and lamps from the shape of a temple's map.
#include "engine/maze/temple_map.h"

enum { LONGEST_PASSAGE = 22 }; // cells in one wing, where there are no lamps

// A walk outward from the start, which takes in the whole of each room as it comes to it.
typedef struct {
    TempleMap *map;
    int most_lamps;
    int *queue, count;
    int *steps; // for each cell, from 1 since the last room; 0 until it is reached
    int room_count;
} Survey;

static bool is_clear_all_round(const Grid *grid, Cell cell) {
    bool clear = true;
    for (int i = 0; i < COUNT_OF(GRID_STEPS) && clear; i++) {
        clear = !grid_is_solid(grid, cell_add(cell, GRID_STEPS[i]));
    }
    return clear;
}

static bool is_floor_or_pillar(const Grid *grid, Cell cell) {
    return !grid_is_solid(grid, cell) || is_clear_all_round(grid, cell);
}

// A room is wherever four cells lie open in a square, pillars aside.
static bool is_roomy(const Grid *grid, Cell cell) {
    bool roomy = false;
    for (int i = GRID_SIDES; i < COUNT_OF(GRID_STEPS) && !roomy; i++) {
        Cell corner = cell_add(cell, GRID_STEPS[i]);
        roomy = is_floor_or_pillar(grid, (Cell){corner.x, cell.y}) &&
                is_floor_or_pillar(grid, (Cell){cell.x, corner.y}) &&
                is_floor_or_pillar(grid, corner);
    }
    return roomy;
}

static bool is_new(const Survey *survey, Cell cell) {
    const Grid *grid = &survey->map->grid;
    return !grid_is_solid(grid, cell) && survey->steps[grid_index(grid, cell)] == 0;
}

static void reach(Survey *survey, Cell cell, int room, int wing, int steps) {
    int index = grid_index(&survey->map->grid, cell);
    survey->map->rooms[index] = room;
    survey->map->wings[index] = (uint8_t)wing;
    survey->steps[index] = steps;
    survey->queue[survey->count++] = index;
}

static bool has_lamp(const TempleMap *map, int room) {
    bool has = false;
    for (int i = 0; i < map->lamp_count; i++) {
        has |= temple_map_room(map, map->lamps[i]) == room;
    }
    return has;
}

static void enter_room(Survey *survey, Cell door, int wing) {
    TempleMap *map = survey->map;
    int room = ++survey->room_count;
    int next = survey->count;
    for (reach(survey, door, room, wing, 1); next < survey->count; next++) {
        Cell cell = grid_cell(&map->grid, survey->queue[next]);
        if (temple_map_tile(map, cell) == TILE_BRIGHT_MOSS &&
            map->lamp_count < survey->most_lamps && is_clear_all_round(&map->grid, cell) &&
            !has_lamp(map, room)) {
            map->lamps[map->lamp_count++] = cell;
        }
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell beside = cell_add(cell, GRID_STEPS[side]);
            if (is_new(survey, beside) && is_roomy(&map->grid, beside)) {
                reach(survey, beside, room, wing, 1);
            }
        }
    }
}

static void step_out(Survey *survey, int from, Cell to) {
    const TempleMap *map = survey->map;
    int steps = survey->steps[from] + 1;
    bool roomy = is_roomy(&map->grid, to);
    bool turns = survey->most_lamps > 0 ? has_lamp(map, map->rooms[from])
                                        : roomy || steps % LONGEST_PASSAGE == 0;
    if (roomy) {
        enter_room(survey, to, map->wings[from] + turns);
    } else {
        reach(survey, to, 0, map->wings[from] + turns, steps);
    }
}

void temple_map_survey(TempleMap *map, Arena *arena, int most_lamps) {
    int cell_count = map->grid.width * map->grid.height;
    Arena scratch = {0};
    Survey survey = {map, int_min(most_lamps, TEMPLE_MAX_LAMPS),
                     .queue = ARENA_NEW(&scratch, int, cell_count),
                     .steps = ARENA_NEW(&scratch, int, cell_count)};
    map->rooms = ARENA_NEW(arena, int, cell_count);
    map->wings = ARENA_NEW(arena, uint8_t, cell_count);
    map->lamp_count = 0;
    if (is_roomy(&map->grid, map->start)) {
        enter_room(&survey, map->start, 0);
    } else {
        reach(&survey, map->start, 0, 0, 1);
    }
    for (int next = 0; next < survey.count; next++) {
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell beside = cell_add(grid_cell(&map->grid, survey.queue[next]), GRID_STEPS[side]);
            if (is_new(&survey, beside)) {
                step_out(&survey, survey.queue[next], beside);
            }
        }
    }
    arena_release(&scratch);
}
