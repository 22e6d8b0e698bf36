#include "maze/temple_map.h"

#include "maze/paths.h"

#include <ctype.h>
#include <string.h>

static const char SYMBOLS[] = "-=X *TM!+?"; // in the order of Tile
static const char *const FACINGS[GRID_SIDES] = {"north", "east", "south", "west"};

typedef struct {
    TempleMap *map;
    Problems *problems;
    int first_line;
    int counts[sizeof SYMBOLS];
} Reader;

#define REPORT(reader, severity, cell, ...)                                                        \
    problems_add((reader)->problems, severity, (reader)->first_line + (cell).y, (cell).x + 1,      \
                 __VA_ARGS__)

static void read_facing(Reader *reader, const Entry *entry) {
    for (int i = 0; i < GRID_SIDES; i++) {
        if (text_is(entry->value, FACINGS[i])) {
            reader->map->facing = i;
            return;
        }
    }
    problems_add(reader->problems, SEVERITY_ERROR, entry->line, 1,
                 "facing is \"%.*s\"; write north, east, south or west", TEXT_SHOWN(entry->value));
}

static void read_header(Reader *reader, Entries header) {
    Entries *numbers = &reader->map->numbers;
    numbers->items = header.items;
    for (int i = 0; i < header.count; i++) {
        Entry entry = header.items[i];
        if (text_is(entry.key, "facing")) {
            read_facing(reader, &entry);
        } else if (text_is(entry.key, "kind")) {
            if (!text_is(entry.value, "temple")) {
                problems_add(reader->problems, SEVERITY_ERROR, entry.line, 1,
                             "this map's kind is \"%.*s\"; Tale of Time plays kind = temple",
                             TEXT_SHOWN(entry.value));
            }
        } else if (!text_is(entry.key, "author") && !text_is(entry.key, "theme") &&
                   !text_is(entry.key, "par")) {
            numbers->items[numbers->count++] = entry;
        }
    }
}

static void report_symbol(Reader *reader, Cell cell, uint32_t character, Text spelling) {
    const char *choices = "use - = * T M X ! + ? or a space";
    if (character == '\t') {
        REPORT(reader, SEVERITY_ERROR, cell, "a tab has no fixed width; use a space for each cell");
    } else if (character == '#') {
        REPORT(reader, SEVERITY_ERROR, cell,
               "\"#\" is not a cell; draw walls with \"-\", and keep comments above the grid");
    } else if (character == TEXT_BAD_CHARACTER) {
        REPORT(reader, SEVERITY_ERROR, cell, "this is not UTF-8 text; save the map in UTF-8");
    } else if (character < ' ' || (character >= 0x7F && character <= 0xA0)) {
        REPORT(reader, SEVERITY_ERROR, cell, "the invisible character U+%04X is not a cell; %s",
               character, choices);
    } else {
        REPORT(reader, SEVERITY_ERROR, cell, "\"%.*s\" is not a cell; %s", TEXT_SHOWN(spelling),
               choices);
    }
}

static void place_only(Reader *reader, Tile tile, Cell cell, Cell *place, const char *name) {
    if (reader->counts[tile] == 1) {
        *place = cell;
    } else {
        REPORT(reader, SEVERITY_ERROR, cell,
               "a second %s; the first is at line %d, column %d; keep one", name,
               reader->first_line + place->y, place->x + 1);
    }
}

static void place_tile(Reader *reader, Cell cell, Tile tile) {
    TempleMap *map = reader->map;
    map->tiles[cell.y * map->grid.width + cell.x] = (uint8_t)tile;
    int count = ++reader->counts[tile];
    if (tile == TILE_START) {
        place_only(reader, tile, cell, &map->start, "start (M)");
    } else if (tile == TILE_BALM) {
        place_only(reader, tile, cell, &map->balm, "Tiger Balm (T)");
    } else if (tile == TILE_CRITTER && count <= MAP_MAX_MONSTERS) {
        map->critters[map->critter_count++] = cell;
    } else if (tile == TILE_CRITTER && count == MAP_MAX_MONSTERS + 1) {
        REPORT(reader, SEVERITY_ERROR, cell, "more than %d critters; remove some",
               MAP_MAX_MONSTERS);
    }
}

static void read_row(Reader *reader, Text row, int y) {
    bool reported = false; // one stray symbol a row says enough
    for (Cell cell = {0, y}; row.length > 0; cell.x++) {
        const char *start = row.start;
        uint32_t character = text_next_character(&row);
        const char *symbol = character < 0x80 ? strchr(SYMBOLS, toupper((int)character)) : NULL;
        if (symbol) {
            place_tile(reader, cell, (Tile)(symbol - SYMBOLS));
        } else if (!reported) {
            report_symbol(reader, cell, character, (Text){start, (int)(row.start - start)});
            reported = true;
        }
    }
}

static bool measure(Reader *reader, const MapText *text) {
    Grid *grid = &reader->map->grid;
    for (int y = 0; y < text->row_count; y++) {
        Cell end = {0, y};
        for (Text row = text->rows[y]; row.length > 0; end.x++, text_next_character(&row)) {
            if (end.x == MAP_MAX_SIDE) {
                REPORT(reader, SEVERITY_ERROR, end, "this row has more than %d cells; shorten it",
                       MAP_MAX_SIDE);
                return false;
            }
        }
        grid->width = int_max(grid->width, end.x);
    }
    grid->height = text->row_count;
    if (grid->height == 0) {
        problems_add(reader->problems, SEVERITY_ERROR, 1, 1,
                     "found no temple grid; draw walls with \"-\" (\"#\" begins a comment), and "
                     "mark the start M, the Tiger Balm T and the exit X");
    }
    return grid->height > 0;
}

static void require(Reader *reader, Tile tile, const char *name) {
    if (reader->counts[tile] == 0) {
        problems_add(reader->problems, SEVERITY_ERROR, reader->first_line, 1,
                     "the map has no %s; mark it with %c", name, SYMBOLS[tile]);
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
static void check_cells(Reader *reader, const PathField *field) {
    TempleMap *map = reader->map;
    uint32_t nearest_exit = PATH_UNREACHED;
    for (int i = 0; i < map->grid.width * map->grid.height; i++) {
        Cell cell = {i % map->grid.width, i / map->grid.width};
        if (map->tiles[i] == TILE_CRITTER && path_cost(field, cell) == PATH_UNREACHED) {
            REPORT(reader, SEVERITY_WARNING, cell,
                   "this critter is walled in; open a way to it, or remove it");
        } else if (map->tiles[i] == TILE_EXIT) {
            Cell doorstep = cell;
            uint32_t cost = find_doorstep(field, cell, &doorstep);
            if (cost == PATH_UNREACHED) {
                REPORT(reader, SEVERITY_ERROR, cell,
                       "this exit cannot be reached from the start; open a way to it");
            } else if (cost < nearest_exit) {
                nearest_exit = cost;
                map->doorstep = doorstep;
            }
        }
    }
}

static void check_reach(Reader *reader) {
    TempleMap *map = reader->map;
    Arena scratch = {0};
    PathField field = path_field_new(&scratch, &map->grid);
    path_field_fill(&field, &map->grid, map->balm);
    uint32_t cost = path_cost(&field, map->start);
    if (cost == PATH_UNREACHED) {
        REPORT(reader, SEVERITY_ERROR, map->balm,
               "the Tiger Balm cannot be reached from the start; open a way to it");
        path_field_fill(&field, &map->grid, map->start);
    } else {
        map->route = (double)cost / PATH_STEP;
    }
    check_cells(reader, &field);
    arena_release(&scratch);
}

static int longest_view(const Grid *grid, Cell from) {
    int best = 0;
    int best_length = 0;
    for (int side = 0; side < GRID_SIDES; side++) {
        int length = 0;
        for (Cell cell = from; !grid_is_solid(grid, cell); length++) {
            cell = cell_add(cell, GRID_STEPS[side]);
        }
        if (length > best_length) {
            best = side;
            best_length = length;
        }
    }
    return best;
}

bool temple_map_parse(TempleMap *map, Arena *arena, Text text, Problems *problems) {
    *map = (TempleMap){.title = "", .facing = -1, .route = -1};
    MapText parts;
    if (!map_text_split(&parts, arena, text, SYMBOLS, problems)) {
        return false;
    }
    Reader reader = {map, problems, parts.first_line, {0}};
    map->title = text_copy(arena, parts.title);
    read_header(&reader, parts.header);
    if (problems->has_error || !measure(&reader, &parts)) {
        return false;
    }
    int cell_count = map->grid.width * map->grid.height;
    map->tiles = ARENA_NEW(arena, uint8_t, cell_count);
    map->grid.solid = ARENA_NEW(arena, bool, cell_count);
    map->critters = ARENA_NEW(arena, Cell, MAP_MAX_MONSTERS);
    for (int y = 0; y < parts.row_count; y++) {
        read_row(&reader, parts.rows[y], y);
    }
    for (int i = 0; i < cell_count; i++) {
        map->grid.solid[i] = map->tiles[i] < TILE_FLOOR;
    }
    if (!problems->has_error) {
        require(&reader, TILE_START, "start");
        require(&reader, TILE_BALM, "Tiger Balm");
        require(&reader, TILE_EXIT, "exit");
    }
    if (!problems->has_error) {
        check_reach(&reader);
        map->facing = map->facing < 0 ? longest_view(&map->grid, map->start) : map->facing;
    }
    return !problems->has_error;
}
