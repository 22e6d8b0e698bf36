#include "engine/store/score.h"

#include "engine/core/entries.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef enum { KIND_WORD, KIND_HEX, KIND_WIDE, KIND_INT } Kind;

// `most` is a word's size, or a number's limit.
#define FIELD(name, kind, most)                                                                    \
    { #name, kind, offsetof(Score, name), most }
static const struct Column {
    const char *name;
    Kind kind;
    size_t offset;
    int most;
} FIELDS[] = {
    FIELD(board, KIND_WORD, BOARD_SIZE),
    FIELD(world, KIND_HEX, 0),
    FIELD(date, KIND_WIDE, 0),
    FIELD(seed, KIND_WIDE, 0),
    FIELD(difficulty, KIND_INT, DIFFICULTY_COUNT - 1),
    FIELD(players, KIND_INT, MAX_PLAYERS),
    FIELD(won, KIND_INT, 1),
    FIELD(god, KIND_INT, 1),
    FIELD(rewound, KIND_INT, 1),
    FIELD(speed, KIND_INT, UINT8_MAX),
    FIELD(points, KIND_INT, INT_MAX),
    FIELD(coins, KIND_INT, INT_MAX),
    FIELD(gems, KIND_INT, INT_MAX),
    FIELD(ticks, KIND_INT, INT_MAX),
    FIELD(stars, KIND_INT, 3),
    FIELD(stage, KIND_INT, INT_MAX),
    FIELD(deaths, KIND_INT, INT_MAX),
    FIELD(accuracy, KIND_INT, 100),
    FIELD(ending, KIND_WORD, 16),
    FIELD(replay, KIND_WORD, REPLAY_NAME_SIZE),
};

// The name comes last and runs to the end of the line, so it may hold anything.
static const char NAME_FIELD[] = "name:";

void score_write_line(Buffer *text, const Score *score) {
    buffer_print(text, "run =");
    for (const struct Column *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        const void *value = (const char *)score + field->offset;
        buffer_print(text, " %s:", field->name);
        if (field->kind == KIND_WORD) {
            buffer_print(text, "%s", (const char *)value);
        } else if (field->kind == KIND_INT) {
            buffer_print(text, "%d", *(const int *)value);
        } else {
            buffer_print(text, field->kind == KIND_HEX ? "%016" PRIx64 : "%" PRIu64,
                         *(const uint64_t *)value);
        }
    }
    buffer_print(text, " %s%s\n", NAME_FIELD, score->name);
}

static bool read_field(const struct Column *field, void *value, Text text) {
    char word[REPLAY_NAME_SIZE];
    text_store(word, sizeof word, text);
    if (field->kind == KIND_WORD) { // a replay's name becomes part of a path
        text_store(value, (size_t)field->most, text);
        return !strpbrk(word, "/\\");
    }
    char *end;
    uint64_t number = strtoull(word, &end, field->kind == KIND_HEX ? 16 : 10);
    if (field->kind == KIND_INT) {
        *(int *)value = (int)(number & INT_MAX);
    } else {
        *(uint64_t *)value = number;
    }
    return end != word && *end == '\0' &&
           (field->kind != KIND_INT || number <= (uint64_t)field->most);
}

// A field that is missing is zero, and one that is not known is passed over.
static bool read_score(Score *score, Text rest) {
    *score = (Score){0};
    for (Text word = text_next_word(&rest); word.length > 0; word = text_next_word(&rest)) {
        const char *colon = memchr(word.start, ':', (size_t)word.length);
        if (!colon) {
            return false;
        }
        int length = (int)(colon - word.start) + 1;
        if (text_is((Text){word.start, length}, NAME_FIELD)) {
            text_store(score->name, sizeof score->name,
                       (Text){colon + 1, word.length - length + rest.length});
            return score->board[0] != '\0';
        }
        for (const struct Column *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
            if (text_is((Text){word.start, length - 1}, field->name) &&
                !read_field(field, (char *)score + field->offset,
                            (Text){colon + 1, word.length - length})) {
                return false;
            }
        }
    }
    return false;
}

bool score_read_line(Score *score, Text line) {
    Entry entry;
    return entry_parse(&entry, line) && text_is(entry.key, "run") && read_score(score, entry.value);
}
