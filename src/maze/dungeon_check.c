#include "maze/dungeon_check.h"

#include "maze/paths.h"
#include "maze/regions.h"

#include <stdlib.h>

// Each key in a region of its own takes a search of the whole map. This many cells are allowed.
enum { KEY_SEARCH_CELLS = 12 * MAP_MAX_SIDE * MAP_MAX_SIDE };

typedef struct {
    DungeonMap *map;
    int cell_count;
    Arena scratch;
    bool *coins, *wanted;
    Regions before_key, after_key;
    bool gave_up;
} Check;

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static int by_cost(const void *a, const void *b) {
    uint32_t first = ((const PathSource *)a)->cost;
    uint32_t second = ((const PathSource *)b)->cost;
    return (first > second) - (first < second);
}

// For each cell, the cost of the shortest walk there, by way of a key if that is shorter.
static uint32_t *find_costs(Check *check) {
    const DungeonMap *map = check->map;
    uint32_t *costs = ARENA_NEW(&check->scratch, uint32_t, check->cell_count);
    PathSource *keys = ARENA_NEW(&check->scratch, PathSource, check->cell_count);
    int key_count = 0;
    PathField field = path_field_new(&check->scratch, &map->locked);
    path_field_search(&field, &map->locked, (PathSearch){.origin = map->start, .outward = true});
    for (int i = 0; i < check->cell_count; i++) {
        Cell cell = grid_cell(&map->locked, i);
        costs[i] = path_cost(&field, cell);
        if (map->pieces[i] == PIECE_KEY && costs[i] != PATH_UNREACHED) {
            keys[key_count++] = (PathSource){cell, costs[i]};
        }
    }
    qsort(keys, (size_t)key_count, sizeof *keys, by_cost);
    path_field_spread(&field, &map->unlocked, keys, key_count);
    for (int i = 0; i < check->cell_count; i++) {
        costs[i] = least(costs[i], path_cost(&field, grid_cell(&map->locked, i)));
    }
    return costs;
}

static void check_reach(Check *check, const MapText *text) {
    DungeonMap *map = check->map;
    const uint32_t *costs = find_costs(check);
    uint32_t farthest = 0;
    for (int i = 0; i < check->cell_count; i++) {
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
    map->route = farthest == PATH_UNREACHED ? -1 : (double)farthest / PATH_STEP;
}

static void give_turns(Check *check, const Regions *regions, const bool *cells, int earlier_turns) {
    for (int i = 0; i < check->cell_count; i++) {
        if (cells[i] && regions->numbers[i] > 0) {
            check->map->turns[i] = earlier_turns + 1 + regions->count - regions->numbers[i];
        }
    }
}

// The coins that cannot be reached after this key must all lie on one walk to it, and the others
// on one walk from it.
static bool can_win_by_key(Check *check, int key) {
    const DungeonMap *map = check->map;
    int afterwards =
        regions_find(&check->after_key, &map->unlocked, grid_cell(&map->locked, key), check->coins);
    for (int i = 0; i < check->cell_count; i++) {
        check->wanted[i] = i == key || (check->coins[i] && check->after_key.numbers[i] == 0);
    }
    int beforehand = regions_find(&check->before_key, &map->locked, map->start, check->wanted) - 1;
    if (beforehand + afterwards < map->coin_count) {
        return false;
    }
    give_turns(check, &check->before_key, check->wanted, 0);
    give_turns(check, &check->after_key, check->coins, check->before_key.count);
    return true;
}

static bool can_win(Check *check) {
    const DungeonMap *map = check->map;
    Regions *regions = &check->before_key;
    if (regions_find(regions, &map->locked, map->start, check->coins) == map->coin_count) {
        give_turns(check, regions, check->coins, 0);
        return true;
    }
    check->after_key = regions_new(&check->scratch, &map->locked);
    bool *tried = ARENA_NEW(&check->scratch, bool, regions->count + 1);
    int tries_left = KEY_SEARCH_CELLS / check->cell_count;
    for (int i = 0; i < check->cell_count; i++) {
        int region = regions->numbers[i];
        if (map->pieces[i] == PIECE_KEY && region > 0 && !tried[region]) {
            if (tries_left-- == 0) {
                check->gave_up = true;
                return false;
            }
            tried[region] = true;
            if (can_win_by_key(check, i)) {
                return true;
            }
        }
    }
    return false;
}

// Blames the first gate that there is no coming back from.
static Cell find_point_of_no_return(const Check *check) {
    const Grid *grid = &check->map->locked;
    Cell blamed = check->map->start;
    for (int i = check->cell_count - 1; i >= 0; i--) {
        int region = check->before_key.numbers[i];
        if (grid->gates[i] && region != check->before_key.count) {
            blamed = grid_cell(grid, i);
        }
    }
    return blamed;
}

void dungeon_check(DungeonMap *map, const MapText *text) {
    Check check = {.map = map, .cell_count = map->locked.width * map->locked.height};
    check_reach(&check, text);
    if (!text->problems->has_error) {
        check.coins = ARENA_NEW(&check.scratch, bool, check.cell_count);
        check.wanted = ARENA_NEW(&check.scratch, bool, check.cell_count);
        check.before_key = regions_new(&check.scratch, &map->locked);
        for (int i = 0; i < check.cell_count; i++) {
            check.coins[i] = map->pieces[i] == PIECE_COIN;
        }
        if (!can_win(&check)) {
            map_text_report(text, SEVERITY_ERROR, find_point_of_no_return(&check),
                            check.gave_up
                                ? "too many keys lie beyond one-way gates to tell whether the map "
                                  "can be won; remove some, or add ways back"
                                : "each coin can be reached, but one-way gates or teleporters let "
                                  "no single walk collect "
                                  "them all; add a way back");
        }
    }
    arena_release(&check.scratch);
}
