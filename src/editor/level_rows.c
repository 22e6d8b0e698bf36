#include "editor/level_rows.h"

#include <ctype.h>
#include <string.h>

// -1 for a letter that is no cell.
static int tile_in(Text row, int x) {
    if (x >= row.length) {
        return TILE_WALL;
    }
    const char *symbol =
        strchr(MAP_TEMPLE_SYMBOLS, row.start[x] == '.' ? ' ' : toupper((uint8_t)row.start[x]));
    return symbol ? (int)(symbol - MAP_TEMPLE_SYMBOLS) : -1;
}

static Cell size_of(LevelText text) {
    Cell size = {0, text.row_count};
    for (int y = 0; y < text.row_count; y++) {
        size.x = int_max(size.x, text.rows[y].text.length);
    }
    return size;
}

static bool check_rows(LevelText text, Problems *problems) {
    Cell size = size_of(text);
    for (int i = 0; i < text.count; i++) {
        const Word *words = text.statements[i].words;
        if (word_is(words[0], "ground") && text.statements[i].count > 1 &&
            !word_is(words[1], "temple")) {
            return word_error(problems, words[1],
                              "the editor draws only temples; change this level in a text editor");
        }
    }
    if (text.count == 0 || !word_is(text.statements[0].words[0], "level") ||
        text.statements[0].count < 2) {
        return word_error(problems, (Word){.line = 1, .column = 1},
                          "a level begins with \"level\" and its name");
    }
    if (size.x == 0 || size.x > MAP_MAX_SIDE || size.y > MAP_MAX_SIDE) {
        return word_error(
            problems, text.statements[0].words[0],
            "a temple needs rows of cells, each on a line that begins with |, and %d by %d at most",
            MAP_MAX_SIDE, MAP_MAX_SIDE);
    }
    for (int i = 0; i < size.x * size.y; i++) {
        Word row = text.rows[i / size.x];
        row.column += i % size.x;
        if (tile_in(row.text, i % size.x) < 0) {
            return word_error(problems, row,
                              "this is not a cell; use a space or one of - = X . * T M ! + ?");
        }
    }
    return true;
}

bool level_rows_read(Draft *draft, Text text, const char *name, Error *error) {
    Arena scratch = {0};
    Problems *problems = ARENA_NEW(&scratch, Problems, 1);
    LevelText level;
    bool is_read = level_text_read(&level, &scratch, text, problems) && check_rows(level, problems);
    if (is_read) {
        draft_clear(draft, MAP_TEMPLE, size_of(level));
        for (int y = 0; y < draft->size.y; y++) {
            for (int x = 0; x < draft->size.x; x++) {
                draft->cells[y][x] = (uint8_t)tile_in(level.rows[y].text, x);
            }
        }
        buffer_append(&draft->header, text.start, (size_t)text.length);
        draft->is_level = draft->open.is_level = true;
    } else {
        const Problem *first = problems->items;
        error_set(error, "%s:%d:%d: %s", name, first->line, first->column, first->message);
    }
    arena_release(&scratch);
    return is_read;
}

static bool row_is_kept(const Draft *draft, Text row, int y) {
    bool is_kept = true;
    for (int x = 0; x < draft->size.x; x++) {
        is_kept &= tile_in(row, x) == draft->cells[y][x];
    }
    return is_kept;
}

void level_rows_write(const Draft *draft, Buffer *text) {
    const Outline *outline = draft_outline(draft);
    LevelText old = outline->text;
    bool is_as_wide = size_of(old).x == draft->size.x;
    Patches patches = {0};
    for (int y = 0; y < int_max(draft->size.y, old.row_count); y++) {
        Text row = old.rows[int_min(y, old.row_count - 1)].text;
        char symbols[MAP_MAX_SIDE];
        for (int x = 0; x < draft->size.x; x++) {
            symbols[x] = MAP_TEMPLE_SYMBOLS[draft_at(draft, (Cell){x, y})];
        }
        if (y >= draft->size.y) {
            Text rest = text_between(row.start, text_end(outline->whole));
            text_next_line(&rest, &(Text){0});
            const char *start = row.start; // any indent goes too
            while (start[-1] != '\n' && start[-1] != '\r') {
                start--;
            }
            patches_add(&patches, text_between(start, rest.start), "%s", "");
        } else if (y >= old.row_count) {
            patches_add(&patches, (Text){text_end(row), 0}, "\n|%.*s", draft->size.x, symbols);
        } else if (!is_as_wide || draft->size.y < old.row_count || !row_is_kept(draft, row, y)) {
            patches_add(&patches, row, "%.*s", draft->size.x, symbols);
        }
    }
    Buffer whole = patches_finish(&patches, outline->whole);
    buffer_append(text, whole.data, whole.size);
    buffer_release(&whole);
}
