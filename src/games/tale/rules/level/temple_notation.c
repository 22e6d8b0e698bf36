#include "games/tale/rules/level/temple_notation.h"

#include "games/tale/rules/level/world.h"

#include <stdlib.h>

enum { ISLAND_PAGES = 4 }; // of the journal, which come before the temple's

const char TEMPLE_LESSONS[] =
    "hint lesson.shoot while mark.hunted and not mark.has_hit\n"
    "hint lesson.walk while not mark.has_walked\n"
    "hint lesson.reload while mark.can_reload and not mark.has_reloaded and not mark.hunted\n";

// Among the first `steps` of GRID_STEPS.
static int count_around(const TempleMap *map, Cell cell, Tile tile, int steps) {
    int count = 0;
    for (int i = 0; i < steps; i++) {
        count += temple_map_tile(map, cell_add(cell, GRID_STEPS[i])) == tile;
    }
    return count;
}

// First those near the lamp, north and then south; then the far ones, by quarters and clockwise.
static int wave_round_lamp(Cell cell, Cell lamp) {
    const int near = 2;
    if (abs(cell.x - lamp.x) <= near && abs(cell.y - lamp.y) <= near) {
        return cell.y < lamp.y ? 1 : 2;
    }
    return cell.y < lamp.y ? 3 + (cell.x > lamp.x) : 5 + (cell.x < lamp.x);
}

static void write_cue(Buffer *level, const TempleMap *map, Cell cell) {
    for (int i = 0; i < map->lamp_count; i++) {
        if (temple_map_room(map, cell) == temple_map_room(map, map->lamps[i])) {
            buffer_print(level, " wave %d of lamp_%d", wave_round_lamp(cell, map->lamps[i]), i + 1);
            return;
        }
    }
    if (map->lamp_count > 0 && temple_map_wing(map, cell) == map->lamp_count) {
        buffer_print(level, " ambush 1.5 when mark.has_balm");
    } else if (count_around(map, cell, TILE_CARVED_WALL, GRID_SIDES) == 3) {
        buffer_print(level, " ambush 1");
    }
}

static void write_critters(Buffer *level, const TempleMap *map) {
    for (int i = 0; i < map->critter_count; i++) {
        Cell cell = map->critters[i];
        const char *breed = "watcher";
        if (count_around(map, cell, TILE_CRITTER, COUNT_OF(GRID_STEPS)) >= 2) {
            breed = "hatchling";
        } else if (count_around(map, cell, TILE_BRIGHT_MOSS, GRID_SIDES) > 0 &&
                   map->lamp_count > 0) {
            breed = "ember";
        }
        buffer_print(level, "%s critter_%d cell %d %d", breed, i + 1, cell.x, cell.y);
        write_cue(level, map, cell);
        buffer_print(level, "\n");
    }
}

// The wall that faces a way in, if there is such a wall.
static int wall_for_stone(const Grid *grid, Cell cell) {
    int back = 0;
    int best = 0;
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell step = GRID_STEPS[side];
        bool faces_way = !grid_is_solid(grid, cell_add(cell, (Cell){-step.x, -step.y}));
        int merit = grid_is_solid(grid, cell_add(cell, step)) ? 1 + faces_way : 0;
        if (merit > best) {
            best = merit;
            back = side;
        }
    }
    return back;
}

static void write_stones(Buffer *level, const TempleMap *map, int most) {
    for (int i = 0, count = 0; i < map->grid.width * map->grid.height && count < most; i++) {
        Cell cell = grid_cell(&map->grid, i);
        if (map->tiles[i] == TILE_JOURNAL_STONE && temple_map_can_reach(map, cell)) {
            int page = (ISLAND_PAGES + count++) % JOURNAL_STONES + 1;
            buffer_print(level, "stone stone_%d cell %d %d wall %s say journal.%d\n", count, cell.x,
                         cell.y, MAP_FACINGS[wall_for_stone(&map->grid, cell)], page);
        }
    }
}

// Gives the number of the one at the map's doorstep, or 0.
static int write_exits(Buffer *level, const TempleMap *map, const char *outside) {
    int count = 0;
    int nearest = 0;
    for (int i = 0; i < GRID_SIDES * map->grid.width * map->grid.height; i++) {
        Cell cell = grid_cell(&map->grid, i / GRID_SIDES);
        int side = i % GRID_SIDES;
        if (!grid_is_solid(&map->grid, cell) &&
            temple_map_tile(map, cell_add(cell, GRID_STEPS[side])) == TILE_EXIT) {
            buffer_print(level,
                         "exit exit_%d cell %d %d wall %s door one_way when mark.has_balm locked "
                         "use.locked",
                         ++count, cell.x, cell.y, MAP_FACINGS[side]);
            if (outside) {
                buffer_print(level, " to %s start temple_front", outside);
            }
            buffer_print(level, "\n");
            nearest = nearest == 0 && cell_equals(cell, map->doorstep) ? count : nearest;
        }
    }
    return nearest;
}

static void write_balm(Buffer *level, const TempleMap *map) {
    for (int i = 0; i < map->lamp_count; i++) {
        buffer_print(level, "beacon lamp_%d cell %d %d\n", i + 1, map->lamps[i].x, map->lamps[i].y);
    }
    buffer_print(level, "balm balm cell %d %d scene balm", map->balm.x, map->balm.y);
    for (int i = 0; i < map->lamp_count; i++) {
        buffer_print(level, " %s lamp_%d", i == 0 ? "when" : "and", i + 1);
    }
    buffer_print(level, "\n");
}

static void write_goals(Buffer *level, const TempleMap *map, int exit, bool is_alone) {
    for (int i = 1; i <= map->lamp_count; i++) {
        buffer_print(level, "goal guard_lamp_%d guard lamp_%d say objective.guard\n", i, i);
    }
    for (int i = 1; i <= map->lamp_count + 1; i++) {
        if (i <= map->lamp_count) {
            buffer_print(level, "goal light_lamp_%d use lamp_%d say objective.lamp", i, i);
        } else { // the lamps, where there are any, have woken it
            buffer_print(level, "goal find_balm use balm say objective.balm%s",
                         map->lamp_count ? "" : " unmarked");
        }
        buffer_print(level, is_alone ? "\n" : " notice hud.day.%d\n", i);
    }
    if (exit > 0) {
        buffer_print(level, "goal find_exit use exit_%d say objective.exit notice hud.burst\n",
                     exit);
    }
    buffer_print(level, "%s", TEMPLE_LESSONS);
}

void temple_notation_write(Buffer *level, const TempleMap *map, int most_lamps, const char *name,
                           const char *outside) {
    bool is_alone = outside == NULL;
    buffer_print(level, "level %s\nground temple wings %d\n", name, most_lamps);
    for (int y = 0; y < map->grid.height; y++) {
        char *row = buffer_extend(level, (size_t)map->grid.width + 2);
        *row++ = '|';
        for (int x = 0; x < map->grid.width; x++) {
            *row++ = MAP_TEMPLE_SYMBOLS[temple_map_tile(map, (Cell){x, y})];
        }
        *row = '\n';
    }
    buffer_print(level, "start entrance cell %d %d facing %s\n", map->start.x, map->start.y,
                 MAP_FACINGS[map->facing]);
    write_balm(level, map);
    write_stones(level, map, is_alone ? JOURNAL_STONES : JOURNAL_STONES - ISLAND_PAGES);
    write_goals(level, map, write_exits(level, map, outside), is_alone);
    write_critters(level, map);
}
