#include "games/dungeon/rules/walls.h"

#include "games/dungeon/rules/hero_step.h"

static const float ELBOW_ROOM = 1.5f * DUNGEON_CELL; // that a monster leaves a hero, as it lands

// The tick's paths must hold the walks from the start.
static bool is_free(const DungeonTick *tick, Cell cell) {
    return !grid_is_solid(tick->grid, cell) && path_cost(tick->paths, cell) != PATH_UNREACHED;
}

static bool is_safe_landing(const DungeonTick *tick, Cell cell, float room) {
    bool is_safe = is_free(tick, cell) && cell_equals(grid_landing(tick->grid, cell), cell) &&
                   dungeon_map_piece(&tick->world->map, cell) != PIECE_SPIKES;
    for (int i = 0; i < setup_players(tick->state->setup); i++) {
        is_safe &= flat_distance(dungeon_centre(cell), tick->state->heroes[i].body.feet) >= room;
    }
    return is_safe;
}

// The nearest cell with `room` metres between it and any hero, in ever larger squares.
static Cell find_landing(const DungeonTick *tick, Vec3 feet, float room, Cell otherwise) {
    const int farthest = 32; // cells
    Cell nearest = otherwise;
    float least = FLT_MAX;
    for (int ring = 1; ring <= farthest && least == FLT_MAX; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += y == -ring || y == ring ? 1 : 2 * ring) {
                Cell cell = cell_add(dungeon_cell_at(feet), (Cell){x, y});
                float distance = flat_distance(feet, dungeon_centre(cell));
                if (distance < least && is_safe_landing(tick, cell, room)) {
                    nearest = cell;
                    least = distance;
                }
            }
        }
    }
    return nearest;
}

static void free_hero(const DungeonTick *tick, Hero *hero) {
    for (int i = hero->lasso.count - 1; i >= 0; i--) {
        if (grid_is_solid(tick->grid, stitch_cell(lasso_stitch(&hero->lasso, i)))) {
            lasso_shorten(&hero->lasso, i + 1);
            break;
        }
    }
    if (!is_free(tick, dungeon_cell_at(hero->body.feet))) {
        hero_fly(tick, hero, find_landing(tick, hero->body.feet, 0, tick->world->map.start));
    }
}

// One whose home is shut in as well is meant to be: it waits there for the walls to sink.
static void free_monster(const DungeonTick *tick, Monster *monster, Cell home) {
    Cell cell = dungeon_cell_at(monster->body.feet);
    monster->plan_time = 0;
    if (is_free(tick, cell) || (!is_free(tick, home) && !grid_is_solid(tick->grid, cell))) {
        return;
    }
    cell = is_free(tick, home) ? find_landing(tick, monster->body.feet, ELBOW_ROOM, home) : home;
    monster->body.feet = dungeon_centre(cell);
    monster->body.on_pad = false;
}

void walls_make_way(const DungeonTick *tick) {
    DungeonState *state = tick->state;
    const DungeonMap *map = &tick->world->map;
    path_field_search(tick->paths, tick->grid, (PathSearch){.origin = map->start, .outward = true});
    tick_emit(tick, EVENT_WALLS_MOVE, ACTOR_NONE, state->helping_from, 0);
    for (int i = 0; i < setup_players(state->setup); i++) {
        free_hero(tick, &state->heroes[i]);
    }
    for (int i = 0; i < state->monster_count; i++) {
        free_monster(tick, &state->monsters[i], map->homes[i]);
    }
}
