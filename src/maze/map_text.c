#include "maze/map_text.h"

#include <ctype.h>
#include <string.h>

enum { MAX_HEADER_ENTRIES = 256 };

static bool is_one_of(char character, const char *set) {
    return character != '\0' && strchr(set, toupper((uint8_t)character));
}

// A spreadsheet writes an empty row as its separators.
static bool is_blank(Text line) {
    for (int i = 0; i < line.length; i++) {
        if (!is_one_of(line.start[i], " \t,;")) {
            return false;
        }
    }
    return true;
}

// A damaged row must still count as a row, so that it is reported and not taken for a title.
static bool is_mostly_cells(Text line, const char *symbols) {
    int cells = 0;
    int others = 0;
    int letters_running = 0;
    bool has_word = false;
    for (int i = 0; i < line.length; i++) {
        char character = line.start[i];
        letters_running = isalpha((uint8_t)character) ? letters_running + 1 : 0;
        has_word |= letters_running >= 3;
        if (is_one_of(character, " \t#") || ((uint8_t)character & 0xC0) == 0x80) {
            continue;
        }
        *(is_one_of(character, symbols) ? &cells : &others) += 1;
    }
    // "Matt" and "--- Crypt ---" are titles, although they are mostly made of cells.
    return has_word && others > 0 ? cells > 4 * others : cells > others;
}

static bool is_entry(Entry *entry, Text line, const char *symbols) {
    bool named = false;
    if (entry_parse(entry, line)) {
        for (int i = 0; i < entry->key.length; i++) {
            named |= !is_one_of(entry->key.start[i], symbols);
        }
    }
    return named && entry->key.length > 1;
}

// Leaves `rest` at the first row, and returns that row's line.
static int read_header(MapText *map, Text *rest, const char *symbols, Problems *problems) {
    int number = 1;
    Text line;
    for (Text ahead = *rest; text_next_line(&ahead, &line); *rest = ahead, number++) {
        Entry entry = {.line = number};
        line = text_trim(line);
        if (is_entry(&entry, line, symbols)) {
            if (text_is(entry.key, "title")) {
                map->title = entry.value;
            } else if (map->header.count < MAX_HEADER_ENTRIES) {
                map->header.items[map->header.count++] = entry;
            } else {
                problems_add(problems, SEVERITY_ERROR, number, 1,
                             "more than %d header lines; remove some", MAX_HEADER_ENTRIES);
                break;
            }
        } else if (is_mostly_cells(line, symbols)) {
            break;
        } else if (!is_blank(line) && line.start[0] != '#' && map->title.length == 0) {
            map->title = line;
        }
    }
    return number;
}

bool map_text_split(MapText *map, Arena *arena, Text text, const char *symbols,
                    Problems *problems) {
    *map = (MapText){.header.items = ARENA_NEW(arena, Entry, MAX_HEADER_ENTRIES),
                     .rows = ARENA_NEW(arena, Text, MAP_MAX_SIDE)};
    if (memchr(text.start, '\0', (size_t)text.length)) {
        problems_add(problems, SEVERITY_ERROR, 1, 1,
                     "this is not UTF-8 text; save the map as plain text in UTF-8");
        return false;
    }
    map->first_line = read_header(map, &text, symbols, problems);
    Text line;
    for (int row = 0; text_next_line(&text, &line); row++) {
        if (row < MAP_MAX_SIDE) {
            map->rows[row] = line;
        }
        if (is_blank(line)) {
            continue;
        }
        if (row >= MAP_MAX_SIDE) {
            problems_add(problems, SEVERITY_ERROR, map->first_line + row, 1,
                         "the grid has more than %d rows; make it smaller", MAP_MAX_SIDE);
            break;
        }
        map->row_count = row + 1;
    }
    return !problems->has_error;
}
