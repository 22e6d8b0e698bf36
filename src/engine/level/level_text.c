#include "engine/level/level_text.h"

#include "engine/core/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LEFT_QUOTE = 0x201C, RIGHT_QUOTE = 0x201D, NO_BREAK_SPACE = 0xA0 };

// The part of a line that is still to be read.
typedef struct {
    Text rest;
    int line, column;
} Cursor;

bool word_error(Problems *problems, Word word, const char *format, ...) {
    char message[sizeof problems->items[0].message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    problems_add(problems, SEVERITY_ERROR, word.line, word.column, "%s", message);
    return false;
}

// 0 at the end of the line.
static uint32_t peek(Cursor cursor) {
    return cursor.rest.length > 0 ? text_next_character(&cursor.rest) : 0;
}

static void advance(Cursor *cursor) {
    text_next_character(&cursor->rest);
    cursor->column++;
}

static bool is_quote(uint32_t character) {
    return character == '"' || character == LEFT_QUOTE || character == RIGHT_QUOTE;
}

static bool is_space(uint32_t character) {
    return character == ' ' || character == '\t' || character == '\r' ||
           character == NO_BREAK_SPACE;
}

// People also write `radius = 3`, `radius: 3` and `at 12, 140`. A comma between digits stays.
static bool is_at_gap(Cursor cursor) {
    uint32_t character = peek(cursor);
    if (character == ',') {
        advance(&cursor);
        return cursor.rest.length == 0 || is_space(peek(cursor));
    }
    return is_space(character) || character == '=' || character == ':';
}

// False at the end of the line, and for a quote that is never closed.
static bool next_word(Cursor *cursor, Word *word, Problems *problems) {
    while (is_at_gap(*cursor)) {
        advance(cursor);
    }
    if (cursor->rest.length == 0 || peek(*cursor) == '#') {
        return false;
    }
    *word = (Word){.line = cursor->line, .column = cursor->column};
    word->quoted = is_quote(peek(*cursor));
    if (word->quoted) {
        advance(cursor);
    }
    word->text.start = cursor->rest.start;
    while (
        cursor->rest.length > 0 &&
        (word->quoted ? !is_quote(peek(*cursor)) : !is_at_gap(*cursor) && peek(*cursor) != '#')) {
        advance(cursor);
    }
    word->text.length = (int)(cursor->rest.start - word->text.start);
    if (word->quoted && cursor->rest.length == 0) {
        return word_error(problems, *word, "this quote is never closed; end the text with \"");
    }
    if (word->quoted) {
        advance(cursor);
    }
    return true;
}

static bool is_utf8(Cursor cursor, Problems *problems) {
    for (; cursor.rest.length > 0; advance(&cursor)) {
        if (peek(cursor) == TEXT_BAD_CHARACTER || peek(cursor) == 0) {
            return word_error(problems, (Word){.line = cursor.line, .column = cursor.column},
                              "this is not UTF-8 text; save the file again as UTF-8");
        }
    }
    return true;
}

typedef struct {
    Buffer words, rows; // of Word
    Buffer statements;  // of Statement, without their `words` until all have been read
} Lists;

static void read_line(Lists *lists, Cursor cursor, Problems *problems) {
    bool continues = is_space(peek(cursor)) && lists->statements.size > 0;
    while (is_space(peek(cursor))) {
        advance(&cursor);
    }
    if (peek(cursor) == '|') {
        advance(&cursor);
        Text cells = cursor.rest;
        cells.length -= cells.length > 0 && cells.start[cells.length - 1] == '\r';
        buffer_append(&lists->rows, &(Word){cells, cursor.line, cursor.column}, sizeof(Word));
        return;
    }
    for (Word word; next_word(&cursor, &word, problems); continues = true) {
        if (lists->words.size == LEVEL_TEXT_MAX_WORDS * sizeof word) {
            word_error(problems, word, "a level may have %d words; split it in two",
                       LEVEL_TEXT_MAX_WORDS);
            return;
        }
        if (!continues) {
            buffer_extend(&lists->statements, sizeof(Statement));
        }
        ((Statement *)(lists->statements.data + lists->statements.size))[-1].count++;
        buffer_append(&lists->words, &word, sizeof word);
    }
}

static void *move_to(Arena *arena, Buffer *buffer) {
    void *copy = arena_alloc(arena, buffer->size + 1, 1);
    if (buffer->size > 0) {
        memcpy(copy, buffer->data, buffer->size);
    }
    buffer_release(buffer);
    return copy;
}

bool level_text_read(LevelText *level, Arena *arena, Text text, Problems *problems) {
    Lists lists = {0};
    Cursor cursor = {.column = 1};
    while (!problems->has_error && text_next_line(&text, &cursor.rest)) {
        cursor.line++;
        if (lists.rows.size >= LEVEL_TEXT_MAX_WORDS * sizeof(Word)) {
            word_error(problems, (Word){.line = cursor.line, .column = 1},
                       "the grid has far too many rows");
        } else if (is_utf8(cursor, problems)) {
            read_line(&lists, cursor, problems);
        }
    }
    *level = (LevelText){.count = (int)(lists.statements.size / sizeof(Statement)),
                         .row_count = (int)(lists.rows.size / sizeof(Word))};
    Statement *statements = move_to(arena, &lists.statements);
    const Word *words = move_to(arena, &lists.words);
    for (int i = 0; i < level->count; words += statements[i++].count) {
        statements[i].words = words;
    }
    level->statements = statements;
    level->rows = move_to(arena, &lists.rows);
    return !problems->has_error;
}

static bool begins_with(Text text, const char *keyword) {
    for (Text line; text_next_line(&text, &line);) {
        Text first = text_next_word(&line);
        Text second = text_next_word(&line); // `ground = wild` is a dungeon's
        if (first.length > 0 && first.start[0] != '#') {
            return text_is(first, keyword) && second.length > 0 && second.start[0] != '=';
        }
    }
    return false;
}

static bool has_statement(Text text, const char *keyword) {
    for (Text line; text_next_line(&text, &line);) {
        if (begins_with(line, keyword)) {
            return true;
        }
    }
    return false;
}

bool level_text_is_level(Text text) {
    return has_statement(text, "ground") &&
           (begins_with(text, "level") || has_statement(text, "start"));
}

Text level_text_heading(Text text, const char *property) {
    Arena scratch = {0};
    LevelText level;
    level_text_read(&level, &scratch, text, ARENA_NEW(&scratch, Problems, 1));
    Text value = text_of("");
    if (level.count > 0 && word_is(level.statements->words[0], "level")) {
        const Word *words = level.statements->words;
        for (int i = 2; i + 1 < level.statements->count; i++) {
            value = word_is(words[i], property) ? words[i + 1].text : value;
        }
    }
    arena_release(&scratch);
    return value;
}
