// A level's text, cut into statements and their words. It knows nothing of what they mean.
//
// A statement is a line, with any indented lines after it. `#` begins a comment, double quotes make
// one word of several, and a line that begins with `|` is a row of the level's grid.
#pragma once

#include "engine/core/text.h"
#include "engine/maze/problems.h"

enum { LEVEL_TEXT_MAX_WORDS = 1 << 18 };

typedef struct {
    Text text;        // without its quotes; NULL `start` for a word that was not given
    int line, column; // from 1; a column counts characters
    bool quoted;
} Word;

typedef struct {
    const Word *words; // the first says what kind of statement it is
    int count;
} Statement;

typedef struct {
    const Statement *statements;
    int count;
    const Word *rows; // each without its `|`
    int row_count;
} LevelText;

// False if `problems` gained an error. The result lives in `arena`, and borrows `text`.
bool level_text_read(LevelText *level, Arena *arena, Text text, Problems *problems);
// And not a map.
bool level_text_is_level(Text text);
// The word that follows `property` in the `level` statement, such as its title. It is empty if
// there is none, and borrows `text`.
Text level_text_heading(Text text, const char *property);

// Ignores case. A quoted word is never a keyword.
static inline bool word_is(Word word, const char *keyword) {
    return !word.quoted && text_is(word.text, keyword);
}

// Adds an error at the word, and gives false.
bool word_error(Problems *problems, Word word, const char *format, ...) PRINTF_LIKE(3);
