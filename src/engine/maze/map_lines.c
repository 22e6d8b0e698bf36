#include "engine/maze/map_lines.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *symbols, *choices, *wall;
} NOTATIONS[NOTATION_COUNT] = {
    [NOTATION_TEMPLE] = {MAP_TEMPLE_SYMBOLS, MESSAGE("use - = * T M X ! + ? or a space"), "\"-\""},
    [NOTATION_NUMBERS] = {"0123456789-",
                          MESSAGE(
                              "use a whole number: 0 to 8, 10 to 36, 41 to 71, 81 to 111, or -1"),
                          MESSAGE("10 to 19")},
    [NOTATION_LAY] = {MAP_LAY_SYMBOLS, MESSAGE("use % . o P G 1 2 3 4 or a space"), "\"%\""},
};

static bool is_one_of(char character, const char *set) {
    return character != '\0' && strchr(set, toupper((uint8_t)character));
}

static bool contains(Text text, char character) {
    return memchr(text.start, character, (size_t)text.length) != NULL;
}

bool map_line_is_blank(Text line) {
    for (int i = 0; i < line.length; i++) {
        if (!is_one_of(line.start[i], " \t,;\"")) {
            return false;
        }
    }
    return true;
}

// Tiled keeps a tile's flips in the top bits of its number, and applies the diagonal one first.
static int flipped_code(uint32_t tile) {
    const uint32_t across = 1u << 31, down = 1u << 30, diagonal = 1u << 29;
    int code = (int)(tile & ~(across | down | diagonal));
    if (code < MAP_FIRST_GATE || code >= MAP_FIRST_GATE + GRID_SIDES) {
        return code;
    }
    Cell way = GRID_STEPS[code - MAP_FIRST_GATE];
    way = tile & diagonal ? (Cell){way.y, way.x} : way;
    way = (Cell){tile & across ? -way.x : way.x, tile & down ? -way.y : way.y};
    int side = 0;
    while (!cell_equals(GRID_STEPS[side], way)) {
        side++;
    }
    return MAP_FIRST_GATE + side;
}

static int number_code(Text cell) {
    if (cell.length >= 2 && is_one_of(cell.start[0], "\"'") &&
        cell.start[cell.length - 1] == cell.start[0]) {
        cell = (Text){cell.start + 1, cell.length - 2};
    }
    if (text_is(cell, "-1")) {
        return 0;
    }
    bool negative = cell.length > 1 && cell.start[0] == '-';
    int64_t number = 0;
    for (int i = negative ? 1 : 0; i < cell.length; i++) {
        number = 10 * number + cell.start[i] - '0';
        if (!isdigit((uint8_t)cell.start[i]) || number > (negative ? 1ll << 31 : UINT32_MAX)) {
            return -1;
        }
    }
    int code = flipped_code((uint32_t)(negative ? -number : number));
    bool is_known = code <= 8 || (code >= 10 && code <= 36) || (code >= 41 && code <= 71) ||
                    (code >= 81 && code <= 111);
    return is_known ? code : -1;
}

// Words in a row of numbers are long, so here whole cells count and not characters.
static bool is_nearly_all_numbers(Text line) {
    int numbers = 0;
    int others = 0;
    for (RowCursor cursor = row_begin(line, NOTATION_NUMBERS); row_next(&cursor);) {
        if (cursor.cell.length > 0) {
            *(number_code(cursor.cell) >= 0 ? &numbers : &others) += 1;
        }
    }
    return others > 0 && numbers >= 3 * others;
}

bool map_line_is_row(Text line, Notation notation) {
    int cells = 0;
    int others = 0;
    int letters_running = 0;
    bool has_word = false;
    for (int i = 0; i < line.length; i++) {
        char character = line.start[i];
        letters_running = isalpha((uint8_t)character) ? letters_running + 1 : 0;
        has_word |= letters_running >= 3;
        if (!is_one_of(character, " \t#,;\"") && ((uint8_t)character & 0xC0) != 0x80) {
            *(is_one_of(character, NOTATIONS[notation].symbols) ? &cells : &others) += 1;
        }
    }
    if (notation == NOTATION_NUMBERS && has_word && is_nearly_all_numbers(line)) {
        return true;
    }
    // "Matt" and "--- Crypt ---" are titles, although they are mostly made of cells.
    return has_word && others > 0 ? cells > 4 * others : cells > others;
}

RowCursor row_begin(Text row, Notation notation) {
    RowCursor cursor = {.notation = notation, .rest = row, .separator = ' ', .next_column = 1};
    for (const char *separator = "\t;,"; *separator; separator++) {
        if (contains(row, *separator)) {
            cursor.separator = *separator;
            cursor.expects_cell = true;
        }
    }
    return cursor;
}

static void advance(RowCursor *cursor) {
    text_next_character(&cursor->rest);
    cursor->next_column++;
}

static bool at_separator(const RowCursor *cursor) {
    return cursor->rest.length > 0 &&
           is_one_of(cursor->rest.start[0], cursor->separator == '\t' ? "\t" : ",;");
}

static bool at_space(const RowCursor *cursor) {
    return cursor->rest.length > 0 && is_one_of(cursor->rest.start[0], " \t") &&
           !at_separator(cursor);
}

static void skip_spaces(RowCursor *cursor) {
    while (at_space(cursor)) {
        advance(cursor);
    }
}

static bool next_number(RowCursor *cursor) {
    skip_spaces(cursor);
    if (cursor->rest.length == 0 && !cursor->expects_cell) {
        return false;
    }
    const char *start = cursor->rest.start;
    cursor->column = cursor->next_column;
    while (cursor->rest.length > 0 && !at_space(cursor) && !at_separator(cursor)) {
        advance(cursor);
    }
    cursor->cell = (Text){start, (int)(cursor->rest.start - start)};
    skip_spaces(cursor);
    cursor->expects_cell = at_separator(cursor);
    if (cursor->expects_cell) {
        advance(cursor);
    }
    return true;
}

bool row_next(RowCursor *cursor) {
    if (cursor->notation == NOTATION_NUMBERS) {
        return next_number(cursor);
    }
    if (cursor->rest.length == 0) {
        return false;
    }
    const char *start = cursor->rest.start;
    cursor->column = cursor->next_column;
    advance(cursor);
    cursor->cell = (Text){start, (int)(cursor->rest.start - start)};
    return true;
}

static void complain(const RowCursor *cursor, Error *complaint) {
    const char *choices = NOTATIONS[cursor->notation].choices;
    Text rest = cursor->cell;
    uint32_t character = text_next_character(&rest);
    if (character == '\t') {
        error_set(complaint, "a tab has no fixed width; use a space for each cell");
    } else if (character == '#') {
        error_set(complaint,
                  "\"#\" is not a cell; draw walls with %s, and keep comments above the grid",
                  NOTATIONS[cursor->notation].wall);
    } else if (character == TEXT_BAD_CHARACTER) {
        error_set(complaint, TEXT_NOT_UTF8);
    } else if (character < ' ' || (character >= 0x7F && character <= 0xA0)) {
        error_set(complaint, "the invisible character U+%04X is not a cell; %s", character,
                  choices);
    } else {
        error_set(complaint, "\"%.*s\" is not a cell; %s", TEXT_SHOWN(cursor->cell), choices);
    }
}

int row_code(const RowCursor *cursor, Error *complaint) {
    const char *symbols = NOTATIONS[cursor->notation].symbols;
    int code = -1;
    if (cursor->notation == NOTATION_NUMBERS) {
        code = number_code(cursor->cell);
    } else if (is_one_of(cursor->cell.start[0], symbols)) {
        code = (int)(strchr(symbols, toupper((uint8_t)cursor->cell.start[0])) - symbols);
    }
    if (code < 0) {
        complain(cursor, complaint);
    }
    return code;
}
