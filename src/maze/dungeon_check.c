#include "maze/dungeon_check.h"

#include "maze/paths.h"
#include "maze/regions.h"

#include <string.h>

typedef struct {
    DungeonMap *map;
    int cell_count;
    Arena scratch;
    bool *coins, *wanted;
    Regions before_key, after_key;
} Check;

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

// For each cell, the cost of the shortest walk there, by way of a key if that is shorter.
static uint32_t *find_costs(Check *check) {
    const DungeonMap *map = check->map;
    uint32_t *keyless = ARENA_NEW(&check->scratch, uint32_t, check->cell_count);
    uint32_t *keyed = ARENA_NEW(&check->scratch, uint32_t, check->cell_count);
    memset(keyed, 0xFF, (size_t)check->cell_count * sizeof *keyed);
    PathField field = path_field_new(&check->scratch, &map->locked);
    path_field_search(&field, &map->locked, (PathSearch){.origin = map->start, .outward = true});
    for (int i = 0; i < check->cell_count; i++) {
        keyless[i] = path_cost(&field, grid_cell(&map->locked, i));
    }
    // Nearest first. A key that is as near by way of another adds nothing.
    for (;;) {
        int key = -1;
        for (int i = 0; i < check->cell_count; i++) {
            if (map->pieces[i] == PIECE_KEY && keyless[i] < keyed[i] &&
                (key < 0 || keyless[i] < keyless[key])) {
                key = i;
            }
        }
        if (key < 0) {
            break;
        }
        path_field_search(&field, &map->unlocked,
                          (PathSearch){.origin = grid_cell(&map->locked, key), .outward = true});
        for (int i = 0; i < check->cell_count; i++) {
            uint32_t onward = path_cost(&field, grid_cell(&map->locked, i));
            keyed[i] = onward == PATH_UNREACHED ? keyed[i] : least(keyed[i], keyless[key] + onward);
        }
    }
    for (int i = 0; i < check->cell_count; i++) {
        keyless[i] = least(keyless[i], keyed[i]);
    }
    return keyless;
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
        } else if (piece == PIECE_GEM || piece == PIECE_KEY || piece == PIECE_HEART) {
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
    for (int i = 0; i < check->cell_count; i++) {
        int region = regions->numbers[i];
        if (map->pieces[i] == PIECE_KEY && region > 0 && !tried[region]) {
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
            map_text_report(
                text, SEVERITY_ERROR, find_point_of_no_return(&check),
                "each coin can be reached, but one-way gates let no single walk collect "
                "them all; add a way back");
        }
    }
    arena_release(&check.scratch);
}
