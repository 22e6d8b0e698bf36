#include "engine/maze/map_header.h"

#include <ctype.h>
#include <string.h>

enum { MAX_ENTRIES = 256 };

const char *const MAP_FACINGS[GRID_SIDES] = {"north", "east", "south", "west"};

static const char *const KINDS[] = {"temple", "dungeon", "lay"};
static const char *const KEYS_OF_TEXT[] = {"title", "author", "theme"};
static const char *const OTHER_KEYS[] = {"kind", "facing", "par"};

#define IS_AMONG(text, words) is_among((text), (words), COUNT_OF(words))

static bool is_among(Text text, const char *const *words, int count) {
    for (int i = 0; i < count; i++) {
        if (text_is(text, words[i])) {
            return true;
        }
    }
    return false;
}

static bool has_any(Text text, const char *set) {
    for (int i = 0; i < text.length; i++) {
        if (text.start[i] && strchr(set, text.start[i])) {
            return true;
        }
    }
    return false;
}

static bool is_padding(char character) {
    return has_any((Text){&character, 1}, " \t,;");
}

static Text without_padding(Text line) {
    while (line.length > 0 && is_padding(line.start[line.length - 1])) {
        line.length--;
    }
    while (line.length > 0 && is_padding(line.start[0])) {
        line = (Text){line.start + 1, line.length - 1};
    }
    return text_trim_typed(line);
}

// A spreadsheet that quotes every cell writes an empty one as "".
static bool ends_in_empty_cell(Text line) {
    const char *end = line.start + line.length;
    return line.length > 3 && line.start[0] == '"' && has_any((Text){end - 3, 1}, "\t,;") &&
           memcmp(end - 2, "\"\"", 2) == 0;
}

Text map_line_text(Arena *arena, Text line) {
    line = without_padding(line);
    while (ends_in_empty_cell(line)) {
        line = without_padding((Text){line.start, line.length - 2});
    }
    return entry_unquoted(arena, line);
}

static bool has_number(const Entry *entry) {
    return entry_number(entry, 0, &(float){0});
}

// A temple's row may hold "=", after symbols that could pass for a key.
static bool is_name(Text key) {
    bool named = false;
    for (int i = 0; i < key.length; i++) {
        named |= !strchr(MAP_TEMPLE_SYMBOLS, toupper((uint8_t)key.start[i]));
    }
    return named && key.length > 1;
}

// Like hero.speed, and unlike "St. Ives".
static bool is_dotted(Text key) {
    const char *dot = memchr(key.start, '.', (size_t)key.length);
    return dot && dot > key.start && dot + 1 < key.start + key.length && islower((uint8_t)dot[1]);
}

bool map_line_read_entry(Entry *entry, Arena *arena, Text line) {
    line = map_line_text(arena, line);
    if (!entry_read(entry, arena, line) || !is_name(entry->key)) {
        return false;
    }
    Text key = entry->key;
    bool has_equals = has_any((Text){line.start, (int)(entry->written.start - line.start)}, "=");
    if ((has_equals && !has_any(key, " -" TEXT_NO_BREAK_SPACE)) || IS_AMONG(key, KEYS_OF_TEXT)) {
        return true;
    }
    // Any other spelling could be a title's, so its value must bear it out.
    if (text_is(key, "kind")) {
        return IS_AMONG(entry->value, KINDS);
    }
    if (text_is(key, "facing")) {
        return IS_AMONG(entry->value, MAP_FACINGS);
    }
    bool is_small_words = islower((uint8_t)key.start[0]) && has_any(key, " -_" TEXT_NO_BREAK_SPACE);
    return has_number(entry) && isalpha((uint8_t)key.start[0]) &&
           (has_equals || text_is(key, "par") || is_dotted(key) || is_small_words);
}

static void add_entry(MapHeader *header, Entry entry, Problems *problems) {
    Entries *entries = &header->entries;
    for (int i = entries->count - 1; i >= 0; i--) {
        if (entry_has_key(&entries->items[i], entry.key)) {
            problems_add(problems, SEVERITY_WARNING, entries->items[i].line, 1,
                         "this line is left out, because line %d also gives %.*s; keep one",
                         entry.line, TEXT_SHOWN(entry.key));
            break;
        }
    }
    entries->items[entries->count++] = entry;
}

static void report_left_out(Entry plain, Problems *problems) {
    problems_add(problems, SEVERITY_WARNING, plain.line, 1,
                 "\"%.*s\" is left out, because the map has another title; write key = value for a "
                 "setting, or begin a comment with #",
                 TEXT_SHOWN(plain.value));
}

// Gives what the player will be shown of the line.
static Text add_words(MapHeader *header, Entry words, Notation notation, Problems *problems) {
    if (words.value.length > 0 && words.value.start[0] == '#') {
        if (header->tip.line > 0 || notation == NOTATION_TEMPLE) {
            return (Text){0};
        }
        header->tip = words;
        header->tip.value = text_trim_typed((Text){words.value.start + 1, words.value.length - 1});
    } else if (header->plain.line == 0) {
        header->plain = words;
    } else if (text_is_utf8(words.value)) {
        report_left_out(words, problems);
    }
    return words.value;
}

MapHeader map_header_read(Arena *arena, Text *rest, Notation notation, Problems *problems) {
    MapHeader header = {.entries.items = ARENA_NEW(arena, Entry, MAX_ENTRIES)};
    Text line;
    for (Text ahead = *rest; text_next_line(&ahead, &line); *rest = ahead, header.line_count++) {
        Entry entry = {.line = header.line_count + 1};
        Text shown = {0};
        if (map_line_is_blank(line)) {
            continue;
        }
        if (map_line_is_entry(&entry, line)) {
            if (header.entries.count == MAX_ENTRIES) {
                problems_add(problems, SEVERITY_ERROR, entry.line, 1,
                             "more than %d header lines; remove some", MAX_ENTRIES);
                break;
            }
            map_line_read_entry(&entry, arena, line);
            add_entry(&header, entry, problems);
            shown = text_is(entry.key, "title") ? entry_text(&entry) : shown;
        } else if (map_line_is_row(line, notation)) {
            break;
        } else {
            bool is_wanted = header.plain.line == 0 || header.tip.line == 0;
            entry.value = map_line_text(is_wanted ? arena : NULL, line);
            shown = add_words(&header, entry, notation, problems);
        }
        if (!text_is_utf8(line)) {
            problems_add(problems, text_is_utf8(shown) ? SEVERITY_WARNING : SEVERITY_ERROR,
                         entry.line, 1, TEXT_NOT_UTF8);
        }
    }
    if (header.plain.line > 0 && entries_find(&header.entries, "title")) {
        report_left_out(header.plain, problems);
        header.plain = (Entry){0};
    }
    return header;
}

static bool looks_like_setting(Text line) {
    Entry entry = {0};
    if (!entry_read(&entry, NULL, line)) {
        entry.key = text_next_word(&line);
        entry.value = text_next_word(&line);
        if (entry.value.length == 0 || line.length > 0) {
            return false;
        }
    } else if (has_number(&entry)) {
        return true;
    }
    return IS_AMONG(entry.key, KEYS_OF_TEXT) || IS_AMONG(entry.key, OTHER_KEYS) ||
           is_dotted(entry.key);
}

static bool looks_like_row(Text line, Notation notation, int grid_width) {
    int cells = 0;
    int changes = 0;
    Text before = {0};
    RowCursor cursor = row_begin(line, notation);
    for (; row_next(&cursor); before = cursor.cell, cells++) {
        changes +=
            before.length > 0 && cursor.cell.length > 0 && before.start[0] != cursor.cell.start[0];
    }
    if (notation != NOTATION_NUMBERS) { // any title may happen to be as long as a row
        return cells == grid_width && changes <= 2;
    }
    return cells >= 3 && (cells == grid_width || (cursor.separator != ' ' && changes == 0));
}

void map_header_check_title(const MapHeader *header, Notation notation, int grid_width,
                            Problems *problems) {
    Entry plain = header->plain;
    if (plain.line > 0 && looks_like_row(plain.value, notation, grid_width)) {
        problems_add(problems, SEVERITY_WARNING, plain.line, 1,
                     "the row \"%.*s\" is taken for the title, because it is not made of cells; "
                     "mend it, or write title = before it",
                     TEXT_SHOWN(plain.value));
    } else if (plain.line > 0 && looks_like_setting(plain.value)) {
        problems_add(problems, SEVERITY_WARNING, plain.line, 1,
                     "\"%.*s\" is taken for the title; write key = value for a setting, or else "
                     "title = before it",
                     TEXT_SHOWN(plain.value));
    }
}

static bool was_entry_in_version_1(Text line) {
    line = text_trim(line);
    return entry_parse(&(Entry){0}, line.start[0] == '"' ? map_line_text(NULL, line) : line);
}

Text map_header_from_version_1(Arena *arena, Text map, Notation notation) {
    char *copy = text_copy(arena, map);
    Text line;
    for (Text rest = {copy, map.length}; text_next_line(&rest, &line);) {
        char *bytes = &copy[line.start - copy];
        Entry entry = {0};
        if (!map_line_is_entry(&entry, line)) {
            if (map_line_is_row(line, notation)) {
                break;
            }
        } else if (!text_is(entry.key, "title") && !was_entry_in_version_1(line)) {
            memset(bytes, ' ', (size_t)line.length);
        }
        for (Text letters = line; letters.length > 0;) {
            const char *start = letters.start;
            text_next_character(&letters);
            if (!text_is_utf8((Text){start, (int)(letters.start - start)})) {
                bytes[start - line.start] = '~';
            }
        }
    }
    return (Text){copy, map.length};
}
