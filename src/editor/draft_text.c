#include "editor/draft_text.h"

#include "editor/level_rows.h"
#include "engine/maze/map_header.h"
#include "engine/maze/proof_lines.h"
#include "shell/own_maps.h"

#include <string.h>

static void add_line(Buffer *text, Text line) {
    buffer_append(text, line.start, (size_t)line.length);
    buffer_append(text, "\n", 1);
}

static void take_rows(Draft *draft, const MapText *map) {
    int monsters = 0;
    draft->notation = map->notation;
    draft->padded = false;
    if (map->notation == NOTATION_NUMBERS) {
        draft->separator = row_begin(map->rows[0], map->notation).separator;
    }
    for (int y = 0; y < map->height; y++) {
        draft->padded |= memchr(map->rows[y].start, ' ', (size_t)map->rows[y].length) != NULL;
        for (int x = 0; x < map->width; x++) {
            int code = map->codes[y * map->width + x];
            if (map->notation != NOTATION_TEMPLE) {
                code = dungeon_code_of(map, code, monsters);
                monsters += piece_is_monster(code_piece(code));
            }
            draft->cells[y][x] = code == MAP_BEYOND ? draft->legend->wall : (uint8_t)code;
        }
    }
}

bool draft_can_read(Text text, const char *name, Error *error) {
    Arena scratch = {0};
    bool can = draft_read(draft_new(&scratch), text, name, error);
    arena_release(&scratch);
    return can;
}

bool draft_read(Draft *draft, Text text, const char *name, Error *error) {
    Arena scratch = {0};
    MapText map;
    Text proof = proof_lines_cut(&text);
    bool is_level = level_text_is_level(text);
    bool read = is_level ? level_rows_read(draft, text, name, error)
                         : own_map_parse(&map, &scratch, text, name, error);
    if (read && !is_level) {
        draft_clear(draft, legend_for(map.notation)->kind, (Cell){map.width, map.height});
        take_rows(draft, &map);
        Text line;
        for (int number = 1; number < map.first_line && text_next_line(&text, &line); number++) {
            add_line(&draft->header, line);
        }
    }
    if (read) {
        buffer_append(&draft->proof, proof.start, (size_t)proof.length);
    }
    arena_release(&scratch);
    return read;
}

static bool is_comment(Text line) {
    line = map_line_text(NULL, line);
    return line.length > 0 && line.start[0] == '#';
}

// The line that counts for a key, which is the last; or the first comment, if `key` is NULL. Where
// there is none, an empty text at the place for one.
static Text find_line(Text header, const char *key) {
    Text found = {header.start, 0};
    for (Text line; text_next_line(&header, &line);) {
        Entry entry = {0};
        if (key ? map_line_is_entry(&entry, line) && text_is(entry.key, key) : is_comment(line)) {
            found = line;
            if (!key) {
                break;
            }
        } else if (key && found.length == 0 && !map_line_is_blank(line)) {
            found.start = header.start;
        }
    }
    return found;
}

// With `lead` and `value` in place of `old`.
static Buffer header_with(Text header, Text old, const char *lead, Text value) {
    Buffer text = {0};
    const char *after = old.start + old.length + (old.length > 0);
    buffer_append(&text, header.start, (size_t)(old.start - header.start));
    if (value.length > 0) {
        buffer_print(&text, "%s", lead);
        add_line(&text, value);
    }
    buffer_append(&text, after, (size_t)(header.start + header.length - after));
    return text;
}

// The last, which is the one that counts; NULL for none.
static const Thing *find_tune(const Outline *outline, const char *key) {
    const Thing *found = NULL;
    for (const Thing *thing = outline->things; thing < outline->things + outline->count; thing++) {
        if (thing_is(thing, "tune") && thing->statement.count == 3 &&
            word_is(thing->statement.words[1], key)) {
            found = thing;
        }
    }
    return found;
}

static Text level_value(const Draft *draft, const char *key) {
    const Outline *outline = draft_outline(draft);
    const Thing *tune = find_tune(outline, key);
    return tune ? tune->statement.words[2].text : thing_word(outline->things, key);
}

static void set_level_value(Draft *draft, const char *key, Text value) {
    const Outline *outline = draft_outline(draft);
    const Thing *tune = find_tune(outline, key);
    const PropertyInfo *property = form_property(outline->things->form, text_of(key));
    Patches patches = {0};
    Arena scratch = {0};
    if (property) {
        const char *word = property->type == PROPERTY_WORD ? quoted_text(&scratch, value)
                                                           : text_copy(&scratch, value);
        thing_patch(&patches, outline->things, key, value.length > 0 ? word : NULL);
    } else if (tune) {
        patches_add(&patches, value.length > 0 ? word_span(tune->statement.words[2]) : tune->lines,
                    "%.*s", value.length, value.start);
    } else if (strchr(key, '.')) {
        patches_add(&patches, (Text){text_end(outline->things->lines), 0}, "tune %s %.*s\n", key,
                    value.length, value.start);
    }
    draft_patch(draft, &patches);
    arena_release(&scratch);
}

Text draft_value(const Draft *draft, const char *key) {
    if (draft->is_level) {
        return level_value(draft, key);
    }
    Entry entry = {0};
    Text line = find_line(text_in(&draft->header), key);
    return map_line_is_entry(&entry, line) ? entry.value : text_of("");
}

Text draft_words(const Draft *draft, Arena *arena, const char *key) {
    if (draft->is_level) {
        return level_value(draft, key);
    }
    Entry entry = {0};
    Text line = find_line(text_in(&draft->header), key);
    return map_line_read_entry(&entry, arena, line) ? entry_text(&entry) : text_of("");
}

Text draft_title(const Draft *draft, Arena *arena) {
    Text title = draft_words(draft, arena, "title");
    Text rest = text_in(&draft->header);
    for (Text line; title.length == 0 && !draft->is_level && text_next_line(&rest, &line);) {
        if (!map_line_is_blank(line) && !is_comment(line) &&
            !map_line_is_entry(&(Entry){0}, line)) {
            title = map_line_text(arena, line);
        }
    }
    return title;
}

Text draft_tip(const Draft *draft, Arena *arena) {
    Text line = map_line_text(arena, find_line(text_in(&draft->header), NULL));
    return line.length > 0 ? text_trim((Text){line.start + 1, line.length - 1}) : line;
}

static bool texts_match(Text a, Text b) {
    return a.length == b.length && (a.length == 0 || !memcmp(a.start, b.start, (size_t)a.length));
}

void draft_set_value(Draft *draft, const char *key, Text value) {
    Text header = text_in(&draft->header);
    Arena scratch = {0};
    bool differs = !texts_match(draft_words(draft, &scratch, key), value);
    if (differs && draft->is_level) {
        set_level_value(draft, key, value);
    } else if (differs) {
        Buffer written = {0};
        entry_write_text(&written, value);
        draft_put_header(draft, header_with(header, find_line(header, key),
                                            path_format("%s = ", key).text, text_in(&written)));
        buffer_release(&written);
    }
    arena_release(&scratch);
}

bool draft_set_tip(Draft *draft, Text tip) {
    Text header = text_in(&draft->header);
    if (map_line_is_row(tip, draft->notation) ||
        (draft->notation == NOTATION_LAY && map_line_is_row(tip, NOTATION_NUMBERS))) {
        return false;
    }
    Arena scratch = {0};
    if (!texts_match(draft_tip(draft, &scratch), tip)) {
        draft_put_header(draft, header_with(header, find_line(header, NULL), "# ", tip));
    }
    arena_release(&scratch);
    return true;
}

static Notation notation_to_write(const Draft *draft) {
    for (int y = 0; y < draft->size.y && draft->notation == NOTATION_LAY; y++) {
        for (int x = 0; x < draft->size.x; x++) {
            if (draft->cells[y][x] > PIECE_WALL || draft->cells[y][x] == PIECE_DOZER) {
                return NOTATION_NUMBERS;
            }
        }
    }
    return draft->notation;
}

static void write_numbers(const Draft *draft, Buffer *text) {
    for (int y = 0; y < draft->size.y; y++) {
        char row[4 * MAP_MAX_SIDE];
        size_t length = 0;
        for (int x = 0; x < draft->size.x; x++) {
            int code = draft->cells[y][x];
            if (code >= 100) {
                row[length++] = '1';
            }
            if (code >= 10 || draft->padded) {
                row[length++] = (char)(code >= 10 ? '0' + code / 10 % 10 : ' ');
            }
            row[length++] = (char)('0' + code % 10);
            row[length++] = (char)(x + 1 < draft->size.x ? draft->separator : '\n');
        }
        buffer_append(text, row, length);
    }
}

static char symbol_of(const Draft *draft, uint8_t code, int *monsters) {
    enum { TEMPERAMENTS = PIECE_WARDEN - PIECE_HUNTER + 1 };
    if (draft->legend->kind == MAP_TEMPLE) {
        return MAP_TEMPLE_SYMBOLS[code];
    }
    bool in_turn = piece_is_monster(code) && code == PIECE_HUNTER + (*monsters)++ % TEMPERAMENTS;
    return (char)(in_turn ? 'G' : " .oP1234  %"[code]);
}

// A first or last row of nothing but floor would be read as a blank line. So a row of wall, which
// is what lay beyond it, goes outside it; or on the tallest map, a wall at its beginning.
static void write_symbols(const Draft *draft, Buffer *text) {
    Cell size = draft->size;
    int monsters = 0;
    char walls[MAP_MAX_SIDE];
    memset(walls, symbol_of(draft, draft->legend->wall, &monsters), sizeof walls);
    int spare_rows = MAP_MAX_SIDE - size.y;
    for (int y = 0; y < size.y; y++) {
        char row[MAP_MAX_SIDE];
        for (int x = 0; x < size.x; x++) {
            row[x] = symbol_of(draft, draft->cells[y][x], &monsters);
        }
        bool blank = (y == 0 || y == size.y - 1) && map_line_is_blank((Text){row, size.x});
        if (blank && spare_rows-- <= 0) {
            row[0] = walls[0];
            blank = false;
        }
        if (blank && y == 0) {
            add_line(text, (Text){walls, size.x});
        }
        add_line(text, (Text){row, size.x});
        if (blank && y == size.y - 1) {
            add_line(text, (Text){walls, size.x});
        }
    }
}

void draft_write(const Draft *draft, Buffer *text) {
    static const char *const KINDS[NOTATION_COUNT] = {"temple", "dungeon", "lay"};
    Notation notation = notation_to_write(draft);
    text->size = 0;
    if (draft->is_level) {
        level_rows_write(draft, text);
        if (draft->proof.size > 0 && !strchr("\r\n", text->data[text->size - 1])) {
            buffer_append(text, "\n", 1);
        }
        buffer_append(text, draft->proof.data, draft->proof.size);
        return;
    }
    buffer_append(text, draft->header.data, draft->header.size);
    (notation == NOTATION_NUMBERS ? write_numbers : write_symbols)(draft, text);
    Text whole = text_in(text);
    if (map_text_notation(whole) != notation) {
        Text kind = find_line((Text){whole.start, (int)draft->header.size}, "kind");
        Buffer named = header_with(whole, kind, "kind = ", text_of(KINDS[notation]));
        buffer_release(text);
        *text = named;
    }
    buffer_append(text, draft->proof.data, draft->proof.size);
}

void draft_write_walled(const Draft *draft, Area area, Buffer *text) {
    for (int y = -1; y <= area.size.y; y++) {
        char *row = buffer_extend(text, (size_t)area.size.x + 3);
        for (int x = -1; x <= area.size.x; x++) {
            Cell cell = cell_add(area.corner, (Cell){x, y});
            row[x + 1] = MAP_TEMPLE_SYMBOLS[area_contains(area, cell) ? draft_at(draft, cell)
                                                                      : draft->legend->wall];
        }
        row[area.size.x + 2] = '\n';
    }
}
