#include "games/dungeon/bot/leaps.h"

// Even from a standstill, in a map that has changed his speed or his grip.
static bool flies_far_enough(const DungeonTuning *tuning) {
    float speed = glm_min(tuning->hero.speed, tuning->hero.collecting_speed);
    float seconds = tuning->hop.spring_time - speed / (2 * tuning->hero.grip);
    return speed * seconds > 2 * DUNGEON_CELL;
}

bool can_leap(const DungeonWorld *world, const Grid *grid, Cell from, int side) {
    const DungeonMap *map = &world->map;
    // A leap might land where there is no way back.
    if (dungeon_map_piece(map, from) != PIECE_SPRING || map->has_one_way_part) {
        return false;
    }
    Grid level = *grid;
    level.ledges = NULL;
    Cell slide = cell_add(from, GRID_STEPS[side]);
    Cell top = cell_add(slide, GRID_STEPS[side]);
    return dungeon_map_piece(map, slide) == PIECE_SLIDE &&
           grid_can_step(&level, slide, GRID_STEPS[side]) &&
           !piece_is_slope(dungeon_map_piece(map, top)) &&
           cell_equals(grid_landing(grid, top), top) && flies_far_enough(&world->tuning);
}
