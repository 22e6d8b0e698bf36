#include "engine/maze/temple_map.h"

#include "engine/maze/paths.h"

_Static_assert(sizeof MAP_TEMPLE_SYMBOLS - 2 == TILE_JOURNAL_STONE, "a Tile is its symbol's code");

static void place_tiles(TempleMap *map, Arena *arena, const MapText *text) {
    int cell_count = text->width * text->height;
    map->grid = (Grid){text->width, text->height, ARENA_NEW(arena, bool, cell_count)};
    map->tiles = ARENA_NEW(arena, uint8_t, cell_count);
    map->reachable = ARENA_NEW(arena, bool, cell_count);
    map->critters = ARENA_NEW(arena, Cell, MAP_MAX_MONSTERS);
    int critters = 0;
    bool has_exit = false;
    for (int i = 0; i < cell_count; i++) {
        Tile tile = text->codes[i] == MAP_BEYOND ? TILE_WALL : text->codes[i];
        Cell cell = grid_cell(&map->grid, i);
        map->tiles[i] = (uint8_t)tile;
        map->grid.solid[i] = tile < TILE_FLOOR;
        has_exit |= tile == TILE_EXIT;
        if (tile == TILE_CRITTER && map_text_has_room_for_monster(text, ++critters, cell)) {
            map->critters[map->critter_count++] = cell;
        }
    }
    map->start = map_text_find_only(text, TILE_START, MESSAGE("start (M)"));
    map->balm = map_text_find_only(text, TILE_BALM, MESSAGE("Tiger Balm (T)"));
    if (!has_exit) {
        problems_add(text->problems, SEVERITY_ERROR, text->first_line, 1,
                     "the map has no exit (X); mark one");
    }
}

// Gives the cost of the exit's nearest doorstep.
static uint32_t find_doorstep(const PathField *field, Cell exit, Cell *doorstep) {
    uint32_t least = PATH_UNREACHED;
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell beside = cell_add(exit, GRID_STEPS[side]);
        if (path_cost(field, beside) < least) {
            least = path_cost(field, beside);
            *doorstep = beside;
        }
    }
    return least;
}

// `field` leads to the Balm if Mark can reach it, and otherwise to his start.
static void check_cells(TempleMap *map, const MapText *text, const PathField *field) {
    uint32_t nearest_exit = PATH_UNREACHED;
    for (int i = 0; i < map->grid.width * map->grid.height; i++) {
        Cell cell = grid_cell(&map->grid, i);
        map->reachable[i] = path_cost(field, cell) != PATH_UNREACHED;
        if (map->tiles[i] == TILE_CRITTER && !map->reachable[i]) {
            map_text_report(text, SEVERITY_WARNING, cell,
                            "this critter is walled in; open a way to it, or remove it");
        } else if (map->tiles[i] == TILE_EXIT) {
            Cell doorstep = cell;
            uint32_t cost = find_doorstep(field, cell, &doorstep);
            if (cost == PATH_UNREACHED) {
                map_text_report(text, SEVERITY_ERROR, cell,
                                "this exit cannot be reached from the start; open a way to it");
            } else if (cost < nearest_exit) {
                nearest_exit = cost;
                map->doorstep = doorstep;
            }
        }
    }
}

static void check_reach(TempleMap *map, const MapText *text) {
    Arena scratch = {0};
    PathField field = path_field_new(&scratch, &map->grid);
    path_field_fill(&field, &map->grid, map->balm);
    uint32_t cost = path_cost(&field, map->start);
    if (cost == PATH_UNREACHED) {
        map_text_report(text, SEVERITY_ERROR, map->balm,
                        "the Tiger Balm cannot be reached from the start; open a way to it");
        path_field_fill(&field, &map->grid, map->start);
    } else {
        map->route = (double)cost / PATH_STEP;
    }
    check_cells(map, text, &field);
    arena_release(&scratch);
}

bool temple_map_parse(TempleMap *map, Arena *arena, Text source, Problems *problems) {
    *map = (TempleMap){.title = "", .route = -1};
    MapText text;
    if (!map_text_read(&text, arena, source, problems)) {
        return false;
    }
    if (text.notation != NOTATION_TEMPLE) {
        problems_add(problems, SEVERITY_ERROR, 1, 1,
                     "this map's kind is dungeon, and not temple; play it in Dungeon Revival");
        return false;
    }
    Entry unused;
    map_text_take(&text, "theme", &unused);
    map_text_take(&text, "par", &unused);
    map->title = text.title;
    map->numbers = text.header;
    place_tiles(map, arena, &text);
    if (!problems->has_error) {
        check_reach(map, &text);
        map->facing = text.facing < 0 ? grid_longest_view(&map->grid, map->start) : text.facing;
    }
    return !problems->has_error;
}
