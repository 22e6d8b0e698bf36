#include "engine/maze/dungeon_check.h"

#include "engine/maze/one_walk.h"
#include "engine/maze/stranding.h"

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

// For each cell, the cost of the shortest walk there, by way of a key if that is shorter.
static uint32_t *find_costs(const DungeonMap *map, Arena *scratch) {
    int cell_count = map->locked.width * map->locked.height;
    uint32_t *costs = ARENA_NEW(scratch, uint32_t, cell_count);
    PathSource *keys = ARENA_NEW(scratch, PathSource, cell_count);
    int key_count = 0;
    PathField field = path_field_new(scratch, &map->locked);
    path_field_search(&field, &map->locked, (PathSearch){.origin = map->start, .outward = true});
    for (int i = 0; i < cell_count; i++) {
        Cell cell = grid_cell(&map->locked, i);
        costs[i] = path_cost(&field, cell);
        if (map->pieces[i] == PIECE_KEY && costs[i] != PATH_UNREACHED) {
            keys[key_count++] = (PathSource){cell, costs[i]};
        }
    }
    path_sort_sources(keys, key_count);
    path_field_spread(&field, &map->unlocked, keys, key_count);
    for (int i = 0; i < cell_count; i++) {
        costs[i] = least(costs[i], path_cost(&field, grid_cell(&map->locked, i)));
    }
    return costs;
}

// An opening that can be reached, across the map from one that cannot, was meant as a tunnel.
static void explain_tunnel(const Grid *grid, const MapText *text, const uint32_t *costs) {
    for (int i = 0; i < grid->height + grid->width; i++) {
        bool across = i < grid->height;
        int x = i - grid->height;
        Cell one = across ? (Cell){0, i} : (Cell){x, 0};
        Cell other = across ? (Cell){grid->width - 1, i} : (Cell){x, grid->height - 1};
        bool reached = costs[grid_index(grid, one)] != PATH_UNREACHED;
        if (!grid_is_solid(grid, one) && !grid_is_solid(grid, other) &&
            reached != (costs[grid_index(grid, other)] != PATH_UNREACHED)) {
            map_text_report(text, SEVERITY_WARNING, reached ? one : other,
                            "openings in the edge do not wrap round to the other side; join them "
                            "with a passage, or with two teleporters in a map of numbers");
            return;
        }
    }
}

static void check_reach(DungeonMap *map, const MapText *text, Arena *scratch) {
    int cell_count = map->locked.width * map->locked.height;
    const uint32_t *costs = find_costs(map, scratch);
    uint32_t farthest = 0;
    for (int i = 0; i < cell_count; i++) {
        Piece piece = map->pieces[i];
        Cell cell = grid_cell(&map->locked, i);
        farthest = piece == PIECE_COIN && costs[i] > farthest ? costs[i] : farthest;
        if (costs[i] != PATH_UNREACHED) {
            continue;
        }
        if (piece == PIECE_COIN) {
            map_text_report(text, SEVERITY_ERROR, cell,
                            "this coin cannot be reached from the start; open a way to it");
        } else if (piece_is_monster(piece)) {
            map_text_report(text, SEVERITY_WARNING, cell,
                            "this monster is walled in; open a way to it, or remove it");
        } else if (piece_is_item(piece)) {
            map_text_report(
                text, SEVERITY_WARNING, cell,
                "this item cannot be reached from the start; open a way to it, or remove it");
        }
    }
    if (farthest == PATH_UNREACHED) {
        explain_tunnel(&map->unlocked, text, costs);
    }
    map->route = farthest == PATH_UNREACHED ? -1 : (double)farthest / PATH_STEP;
}

static void check_walk(DungeonMap *map, const MapText *text, Arena *scratch) {
    OneWalk *walk = one_walk_begin(scratch, map);
    WalkVerdict verdict = WALK_UNDECIDED;
    while (verdict == WALK_UNDECIDED) {
        verdict = one_walk_go_on(walk, MAP_MAX_SIDE * MAP_MAX_SIDE);
    }
    if (verdict == WALK_TOO_MANY_KEYS) {
        map_text_report(text, SEVERITY_ERROR, one_walk_blame(walk),
                        "too many keys lie beyond one-way gates to tell whether the map can be "
                        "won; remove some, or add ways back");
    } else if (verdict == WALK_IMPOSSIBLE) {
        map_text_report(text, SEVERITY_ERROR, one_walk_blame(walk),
                        "each coin can be reached, but one-way gates or teleporters let no single "
                        "walk collect them all; add a way back");
    }
}

// Its walls may have shut in a key that he passed by, so each helping must be winnable from the
// start without one.
static void check_helping(DungeonMap *map, int helping, const MapText *text, Arena *scratch) {
    int cell_count = map->locked.width * map->locked.height;
    int bit = map->helpings[helping].bit;
    int number = 1; // as the notation counts them, with any that have no coins
    while (bit >> number) {
        number++;
    }
    DungeonMap during = dungeon_map_during(map, helping);
    during.pieces = ARENA_NEW(scratch, uint8_t, cell_count);
    for (int i = 0; i < cell_count; i++) {
        bool is_absent = map->pieces[i] == PIECE_COIN && !(map->servings[i] & bit);
        during.pieces[i] = is_absent ? PIECE_FLOOR : map->pieces[i];
    }
    Error shut_off = {0};
    error_set(&shut_off,
              "moving walls shut this coin off from the start in helping %d; open a way to it",
              number);
    const uint32_t *costs = find_costs(&during, scratch);
    for (int i = 0; i < cell_count; i++) {
        if (during.pieces[i] == PIECE_COIN && costs[i] == PATH_UNREACHED) {
            map_text_report(text, SEVERITY_ERROR, grid_cell(&map->locked, i), shut_off.text);
        }
    }
    if (!text->problems->has_error) {
        check_walk(&during, text, scratch);
    }
    if (text->problems->has_error) {
        map->route = -1;
        return;
    }
    MapText unheard = *text; // or else each helping would warn of the same gates
    unheard.problems = ARENA_NEW(scratch, Problems, 1);
    dungeon_map_check_gates(&during, &unheard);
    map->has_one_way_part |= during.has_one_way_part;
}

void dungeon_check(DungeonMap *map, const MapText *text) {
    Arena scratch = {0};
    check_reach(map, text, &scratch);
    if (!text->problems->has_error) {
        check_walk(map, text, &scratch);
    }
    arena_release(&scratch);
    if (!text->problems->has_error) {
        dungeon_map_check_gates(map, text);
    }
    for (int i = 0; map->layouts && i < map->helping_count && !text->problems->has_error; i++) {
        check_helping(map, i, text, &scratch);
        arena_release(&scratch);
    }
}
