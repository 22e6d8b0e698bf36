#include "games/dungeon/rules/monster.h"

#include "engine/sim/fields.h"

static const Field MONSTER[] = {
    {FIELD_INT, offsetof(Monster, mode), 0, MONSTER_MODE_COUNT - 1},
    {FIELD_TIMER, offsetof(Monster, mode_time)},
    {FIELD_TIMER, offsetof(Monster, unseen_time)},
    {FIELD_TIMER, offsetof(Monster, pause_time)},
    {FIELD_FLOAT, offsetof(Monster, plan_time), 0, 1},
    {FIELD_INT, offsetof(Monster, planned_from.x), -1, MAP_MAX_SIDE},
    {FIELD_INT, offsetof(Monster, planned_from.y), -1, MAP_MAX_SIDE},
    {FIELD_INT, offsetof(Monster, next.x), -1, MAP_MAX_SIDE},
    {FIELD_INT, offsetof(Monster, next.y), -1, MAP_MAX_SIDE},
};

Temperament dungeon_temperament(const DungeonWorld *world, int monster) {
    return (Temperament)(dungeon_map_piece(&world->map, world->map.homes[monster]) - PIECE_HUNTER);
}

Monster monster_at_home(const DungeonWorld *world, int index) {
    Cell home = world->map.homes[index];
    float yaw = dungeon_side_yaw(grid_longest_view(&world->map.locked, home));
    return (Monster){.body = {dungeon_centre(home), yaw, false},
                     .unseen_time = world->tuning.monster.lose_time};
}

void monster_visit(Serial *serial, Monster *monster, int hero_count, int monster_count) {
    walker_visit(serial, &monster->body);
    fields_visit(serial, (Fields)FIELDS(MONSTER), monster);
    if (serial_has(serial, 2)) {
        serial_int(serial, &monster->target, 0, hero_count - 1);
    }
    if (serial_has(serial, 3)) {
        serial_int(serial, &monster->leader, 0, monster_count);
    }
}

void monster_track(Track *track, Monster *monster) {
    // Only a dead or tied one's time can be seen, and a number that does not change takes no room.
    bool is_timed = monster->mode == MONSTER_DEAD || monster->mode == MONSTER_TIED;
    float time = is_timed ? monster->mode_time : 0;
    walker_track(track, &monster->body);
    TRACK_ENUM(track, &monster->mode, MONSTER_MODE_COUNT);
    track_timer(track, &time);
    monster->mode_time = track->later ? time : monster->mode_time;
}

static void hold_cell(Cell *cell, const Grid *grid) {
    *cell = (Cell){int_clamp(cell->x, 0, grid->width - 1), int_clamp(cell->y, 0, grid->height - 1)};
}

void monster_settle(Monster *monster, int index, const DungeonWorld *world, const Grid *grid) {
    walker_settle(&monster->body, grid);
    fields_settle((Fields)FIELDS(MONSTER), monster);
    if (grid_is_solid(grid, dungeon_cell_at(monster->body.feet))) {
        monster->body.feet = dungeon_centre(world->map.homes[index]);
        monster->plan_time = 0;
    }
    hold_cell(&monster->planned_from, grid);
    hold_cell(&monster->next, grid);
    hold(&monster->pause_time, 0,
         glm_max(glm_max(world->tuning.monster.startle_time, world->tuning.monster.gloat_time),
                 DOZER_WAKING_SECONDS));
}
