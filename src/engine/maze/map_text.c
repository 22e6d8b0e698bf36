#include "engine/maze/map_text.h"

#include "engine/maze/proof_lines.h"

#include <string.h>

enum { LINES_THAT_VOTE = 64 };

static Notation likeliest(const int *votes, Notation a, Notation b) {
    return votes[b] > votes[a] ? b : a;
}

// Its digits alone do not make it one, since numbers have those too.
static bool is_lay_row(Text line) {
    bool drawn = false;
    for (int i = 0; i < line.length; i++) {
        drawn |= line.start[i] == '%' || line.start[i] == '.' || line.start[i] == 'P';
    }
    return drawn && !memchr(line.start, ',', (size_t)line.length) &&
           map_line_is_row(line, NOTATION_LAY);
}

static bool begins_with(Text text, const char *bytes) {
    return (size_t)text.length >= strlen(bytes) && memcmp(text.start, bytes, strlen(bytes)) == 0;
}

// Why a file cannot be a map in any notation; NULL if it can.
static const char *wrong_format(Text text) {
    if (begins_with(text, "PK\3\4") || begins_with(text, "\xD0\xCF\x11\xE0")) {
        return MESSAGE(
            "this is a workbook or an archive, and not a map; in a spreadsheet, save or export "
            "it as CSV, in UTF-8");
    }
    if (begins_with(text, "<?xml")) {
        return MESSAGE("this is XML, and not a map; in Tiled, choose File, Export As, CSV");
    }
    return text.length > 0 && memchr(text.start, '\0', (size_t)text.length) ? TEXT_NOT_UTF8 : NULL;
}

Notation map_text_notation(Text text) {
    int votes[NOTATION_COUNT] = {0};
    bool has_lay_wall = false;
    Text kind = {0};
    Text line;
    for (int voters = 0; voters < LINES_THAT_VOTE && text_next_line(&text, &line);) {
        Entry entry = {0};
        if (map_line_is_entry(&entry, line)) {
            kind = text_is(entry.key, "kind") ? entry.value : kind;
        } else if (!map_line_is_blank(line) && line.start[0] != '#') {
            line.length = int_min(line.length, 4 * MAP_MAX_SIDE);
            bool lay = is_lay_row(line);
            bool temple = map_line_is_row(line, NOTATION_TEMPLE);
            has_lay_wall |= lay && memchr(line.start, '%', (size_t)line.length);
            votes[NOTATION_LAY] += lay;
            votes[NOTATION_TEMPLE] += temple;
            votes[NOTATION_NUMBERS] += !lay && !temple && map_line_is_row(line, NOTATION_NUMBERS);
            voters++;
        }
    }
    has_lay_wall |= memchr(text.start, '%', (size_t)text.length) != NULL;
    if (!has_lay_wall && !text_is(kind, "dungeon")) {
        votes[NOTATION_LAY] = 0;
    }
    Notation dungeon =
        text_is(kind, "lay") ? NOTATION_LAY : likeliest(votes, NOTATION_NUMBERS, NOTATION_LAY);
    if (text_is(kind, "dungeon") || text_is(kind, "lay")) {
        return dungeon;
    }
    return text_is(kind, "temple") ? NOTATION_TEMPLE : likeliest(votes, NOTATION_TEMPLE, dungeon);
}

bool map_text_take(MapText *map, const char *key, Entry *entry) {
    int kept = 0;
    for (int i = 0; i < map->header.count; i++) {
        if (entry_has_key(&map->header.items[i], text_of(key))) {
            *entry = map->header.items[i];
        } else {
            map->header.items[kept++] = map->header.items[i];
        }
    }
    bool found = kept < map->header.count;
    map->header.count = kept;
    return found;
}

static void take_common_keys(MapText *map, Arena *arena) {
    Entry entry;
    map_text_take(map, "author", &entry);
    map_text_take(map, "sep", &entry); // a spreadsheet's note of its separator
    if (map_text_take(map, "title", &entry)) {
        map->title = text_copy(arena, entry_text(&entry));
    }
    if (map_text_take(map, "kind", &entry) && !text_is(entry.value, "temple") &&
        !text_is(entry.value, "dungeon") && !text_is(entry.value, "lay")) {
        problems_add(map->problems, SEVERITY_ERROR, entry.line, 1,
                     "kind is \"%.*s\"; write temple, dungeon or lay", TEXT_SHOWN(entry.value));
    }
    if (map_text_take(map, "facing", &entry)) {
        for (int i = 0; i < GRID_SIDES; i++) {
            map->facing = text_is(entry.value, MAP_FACINGS[i]) ? i : map->facing;
        }
        if (map->facing < 0) {
            problems_add(map->problems, SEVERITY_ERROR, entry.line, 1,
                         "facing is \"%.*s\"; write north, east, south or west",
                         TEXT_SHOWN(entry.value));
        }
    }
}

static void find_rows(MapText *map, Text text) {
    Text line;
    for (int row = 0; text_next_line(&text, &line); row++) {
        if (row < MAP_MAX_SIDE) {
            map->rows[row] = line;
        }
        if (map_line_is_blank(line)) {
            continue;
        }
        if (row >= MAP_MAX_SIDE) {
            problems_add(map->problems, SEVERITY_ERROR, map->first_line + row, 1,
                         "the grid has more than %d rows; make it smaller", MAP_MAX_SIDE);
            return;
        }
        map->height = row + 1;
    }
    if (map->height == 0) {
        problems_add(
            map->problems, SEVERITY_ERROR, 1, 1,
            "found no grid; draw walls with \"-\" in a temple, \"%%\" in a .lay or 10 in a "
            "dungeon (\"#\" begins a comment)");
    }
}

static void measure(MapText *map) {
    for (int y = 0; y < map->height; y++) {
        RowCursor cursor = row_begin(map->rows[y], map->notation);
        for (int x = 0; row_next(&cursor); x++) {
            if (x == MAP_MAX_SIDE) {
                problems_add(map->problems, SEVERITY_ERROR, map->first_line + y, cursor.column,
                             "this row has more than %d cells; shorten it", MAP_MAX_SIDE);
                return;
            }
            map->width = int_max(map->width, x + 1);
        }
    }
}

// A stray separator or space after every row is easy to miss, and moves the edge of the map.
static void check_last_column(const MapText *map) {
    int column = 1;
    for (int y = map->height - 1; y >= 0; y--) {
        RowCursor cursor = row_begin(map->rows[y], map->notation);
        bool is_empty = false;
        while (row_next(&cursor)) {
            is_empty = text_trim(cursor.cell).length == 0;
        }
        if (!is_empty) {
            return;
        }
        column = cursor.column;
    }
    problems_add(map->problems, SEVERITY_WARNING, map->first_line, column,
                 "every row ends in an empty cell, which is floor; unless that is meant, remove "
                 "the last %s of each",
                 map->notation == NOTATION_NUMBERS ? MESSAGE("separator") : MESSAGE("space"));
}

static void read_row(MapText *map, int y) {
    uint8_t *codes = &map->codes[(size_t)y * (size_t)map->width];
    memset(codes, MAP_BEYOND, (size_t)map->width);
    RowCursor cursor = row_begin(map->rows[y], map->notation);
    Error complaint = {0};
    for (int x = 0; row_next(&cursor); x++) {
        int code = row_code(&cursor, &complaint);
        if (code < 0) { // one stray symbol a row says enough
            problems_add(map->problems, SEVERITY_ERROR, map->first_line + y, cursor.column, "%s",
                         complaint.text);
            return;
        }
        codes[x] = (uint8_t)code;
    }
    if (codes[0] == MAP_BEYOND) {
        problems_add(map->problems, SEVERITY_WARNING, map->first_line + y, 1,
                     "this empty line counts as a row of wall; remove it, or draw the wall");
    }
}

bool map_text_read(MapText *map, Arena *arena, Text text, Problems *problems) {
    *map = (MapText){.notation = map_text_notation(text),
                     .title = "",
                     .tip = "",
                     .facing = -1,
                     .rows = ARENA_NEW(arena, Text, MAP_MAX_SIDE),
                     .first_line = 1,
                     .problems = problems};
    const char *fault = wrong_format(text);
    if (fault) {
        problems_add(problems, SEVERITY_ERROR, 1, 1, "%s", fault);
        return false;
    }
    proof_lines_cut(&text);
    MapHeader header = map_header_read(arena, &text, map->notation, problems);
    map->title = text_copy(arena, header.plain.value);
    map->tip = text_copy(arena, header.tip.value);
    map->header = header.entries;
    map->first_line += header.line_count;
    take_common_keys(map, arena);
    if (!problems->has_error) {
        find_rows(map, text);
    }
    if (!problems->has_error) {
        measure(map);
        map_header_check_title(&header, map->notation, map->width, problems);
    }
    if (problems->has_error) {
        return false;
    }
    map->codes = ARENA_NEW(arena, uint8_t, map->width * map->height);
    for (int y = 0; y < map->height; y++) {
        read_row(map, y);
    }
    if (map->height > 1 && !problems->has_error) {
        check_last_column(map);
    }
    return !problems->has_error;
}

static int column_of(const MapText *map, Cell cell) {
    RowCursor cursor = row_begin(map->rows[cell.y], map->notation);
    for (int x = 0; x <= cell.x; x++) {
        row_next(&cursor);
    }
    return cursor.column;
}

void map_text_report(const MapText *map, Severity severity, Cell cell, const char *message) {
    const Problems *problems = map->problems;
    bool kept =
        problems->count < PROBLEMS_KEPT || (severity == SEVERITY_ERROR && !problems->has_error);
    problems_add(map->problems, severity, map->first_line + cell.y, kept ? column_of(map, cell) : 0,
                 "%s", message);
}

Cell map_text_find_only(const MapText *map, int code, const char *name) {
    Cell first = {-1, -1};
    Error repeat = {0};
    for (int i = 0; i < map->width * map->height; i++) {
        Cell cell = {i % map->width, i / map->width};
        if (map->codes[i] == code && first.x >= 0) {
            map_text_report(map, SEVERITY_ERROR, cell, repeat.text);
        } else if (map->codes[i] == code) {
            first = cell;
            error_set(&repeat, "a second %s; the first is at line %d, column %d; keep one", name,
                      map->first_line + cell.y, column_of(map, cell));
        }
    }
    if (first.x < 0) {
        problems_add(map->problems, SEVERITY_ERROR, map->first_line, 1,
                     "the map has no %s; mark one", name);
    }
    return first;
}

bool map_text_has_room_for_monster(const MapText *map, int count, Cell cell) {
    if (count == MAP_MAX_MONSTERS + 1) {
        problems_add(map->problems, SEVERITY_ERROR, map->first_line + cell.y, column_of(map, cell),
                     "more than %d monsters; remove some", MAP_MAX_MONSTERS);
    }
    return count <= MAP_MAX_MONSTERS;
}
