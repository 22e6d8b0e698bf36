#include "engine/maze/stranding.h"

#include "engine/core/bits.h"

#include <string.h>

// Each doubtful gate takes a search of the whole map. This many cells are allowed.
enum { GATE_SEARCH_CELLS = 4 * MAP_MAX_SIDE * MAP_MAX_SIDE };

static bool reaches(const PathField *field, Cell cell) {
    return path_cost(field, cell) != PATH_UNREACHED;
}

// Counts those of a kind that are left, within the field's reach or out of it.
static int count_left(const DungeonMap *map, const PathField *field, const uint8_t *taken,
                      Piece piece, bool reached) {
    int count = 0;
    for (int i = 0; i < map->locked.width * map->locked.height; i++) {
        count += map->pieces[i] == piece && !bits_get(taken, i) &&
                 reaches(field, grid_cell(&map->locked, i)) == reached;
    }
    return count;
}

bool dungeon_map_strands(const DungeonMap *map, PathField *field, Cell cell, bool has_key,
                         const uint8_t *taken) {
    if (!map->has_one_way_part) {
        return false;
    }
    PathSearch search = {.origin = cell, .outward = true};
    path_field_search(field, has_key ? &map->unlocked : &map->locked, search);
    if (!has_key && count_left(map, field, taken, PIECE_KEY, true) > 0) {
        path_field_search(field, &map->unlocked, search);
    }
    return count_left(map, field, taken, PIECE_COIN, false) > 0;
}

// In one of a map's two grids.
typedef struct {
    const Grid *grid;
    PathField out, back; // from the start, and to it
} Walks;

static Walks walks_in(Arena *arena, const Grid *grid, Cell start) {
    Walks walks = {grid, path_field_new(arena, grid), path_field_new(arena, grid)};
    path_field_search(&walks.out, grid, (PathSearch){.origin = start, .outward = true});
    path_field_fill(&walks.back, grid, start);
    return walks;
}

// Marks the cells of the shortest walk from the start as taken. True if a key lies on it.
static bool walk_to(const DungeonMap *map, const Walks *walks, Cell gate, uint8_t *taken) {
    bool has_key = false;
    Cell at = gate;
    for (Cell before = {-1, -1}; !cell_equals(at, before);
         at = path_previous(&walks->out, walks->grid, at)) {
        bits_set(taken, grid_index(walks->grid, at), true);
        has_key |= dungeon_map_piece(map, at) == PIECE_KEY;
        before = at;
    }
    return has_key;
}

static void check_gates(DungeonMap *map, const MapText *text, Arena *scratch) {
    int cell_count = map->locked.width * map->locked.height;
    Walks locked = walks_in(scratch, &map->locked, map->start);
    Walks unlocked = walks_in(scratch, &map->unlocked, map->start);
    PathField field = path_field_new(scratch, &map->locked);
    uint8_t *taken = ARENA_NEW(scratch, uint8_t, bits_size(cell_count));
    int searches_left = GATE_SEARCH_CELLS / cell_count;
    for (int i = 0; i < cell_count && searches_left > 0; i++) {
        Cell gate = grid_cell(&map->locked, i);
        const Walks *walks = reaches(&locked.out, gate) ? &locked : &unlocked;
        if (!map->locked.gates[i] || !reaches(&walks->out, gate) || reaches(&walks->back, gate)) {
            continue;
        }
        map->has_one_way_part = true;
        searches_left--;
        memset(taken, 0, bits_size(cell_count));
        bool has_key = walk_to(map, walks, gate, taken) || walks == &unlocked;
        Cell before = path_previous(&walks->out, walks->grid, gate);
        if (dungeon_map_strands(map, &field, gate, has_key, taken) &&
            !dungeon_map_strands(map, &field, before, has_key, taken)) {
            map_text_report(text, SEVERITY_WARNING, gate,
                            "a player who goes through this gate too early cannot reach the "
                            "other coins; add a way back");
        }
    }
}

// A gate that can be left sideways may still lead where there is no way back. A slide may drop him
// into a locked room, and a spring may take him to the top of any slide.
static void check_ways_back(DungeonMap *map, Arena *scratch) {
    for (int has_key = 0; has_key < 2; has_key++) {
        Grid grid = has_key ? map->unlocked : map->locked;
        Walks walks = walks_in(scratch, &grid, map->start);
        grid.ledges = NULL;
        path_field_search(&walks.out, &grid, (PathSearch){.origin = map->start, .outward = true});
        for (int i = 0; i < grid.width * grid.height; i++) {
            Cell cell = grid_cell(&grid, i);
            map->has_one_way_part |= reaches(&walks.out, cell) && !reaches(&walks.back, cell);
        }
    }
}

void dungeon_map_check_gates(DungeonMap *map, const MapText *text) {
    bool has_gates = false;
    for (int i = 0; i < map->locked.width * map->locked.height; i++) {
        has_gates |= map->locked.gates[i] != 0;
    }
    Arena scratch = {0};
    if (has_gates) {
        check_gates(map, text, &scratch);
    }
    if ((has_gates || map->storeys) && !map->has_one_way_part) {
        check_ways_back(map, &scratch);
    }
    arena_release(&scratch);
}
