#include "engine/store/scores.h"

#include "engine/core/entries.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1, MAX_MEGABYTES = 32 };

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

static void write_score(Buffer *text, const Score *score) {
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

static bool read_line(Score *score, Text line) {
    Entry entry;
    return entry_parse(&entry, line) && text_is(entry.key, "run") && read_score(score, entry.value);
}

static Text whole_text(const Scores *scores) {
    return text_of_file((Bytes){scores->text.data, scores->text.size});
}

static bool parse(Scores *scores, Error *error) {
    scores->count = 0;
    scores->list.size = 0;
    Text rest = whole_text(scores);
    Text line;
    for (int number = 1; text_next_line(&rest, &line); number++) {
        Score score;
        Entry entry;
        line = text_trim(line);
        if (read_line(&score, line)) {
            buffer_append(&scores->list, &score, sizeof score);
            scores->count++;
        } else if (line.length > 0 && line.start[0] != '#' &&
                   (!entry_parse(&entry, line) || text_is(entry.key, "run"))) {
            error_set(error, "%s:%d: this score is damaged, and is kept but not shown",
                      scores->path, number);
        }
    }
    return !error_is_set(error);
}

static bool read_file(Scores *scores, Error *error) {
    Arena scratch = {0};
    bool absent = !file_exists(scores->path);
    Bytes file = absent ? (Bytes){0} : file_read(&scratch, scores->path, MAX_MEGABYTES, error);
    scores->text.size = 0;
    buffer_append(&scores->text, file.data, file.size);
    arena_release(&scratch);
    return absent || file.data;
}

static void release(void *resource) {
    Scores *scores = resource;
    buffer_release(&scores->text);
    buffer_release(&scores->list);
}

bool scores_load(Scores *scores, Arena *arena, const char *path, Error *error) {
    *scores = (Scores){.path = text_copy(arena, text_of(path))};
    arena_defer(arena, release, scores);
    return read_file(scores, error) && parse(scores, error);
}

bool scores_put(Scores *scores, const Score *score, const Score *earlier, Error *error) {
    // Another copy of the game may have added to the file since it was read.
    if (!scores->unsaved && !read_file(scores, &(Error){0})) {
        file_set_aside(scores->path);
    }
    Buffer text = {0};
    if (scores->text.size == 0) {
        buffer_print(&text, "# Clew's scores, one run a line.\nformat = %d\n", FORMAT);
    }
    Text line;
    for (Text rest = whole_text(scores); text_next_line(&rest, &line);) {
        Score old;
        if (!earlier || !read_line(&old, line) || !score_is_same_run(&old, earlier)) {
            buffer_append(&text, line.start, (size_t)line.length);
            buffer_print(&text, "\n");
        }
    }
    write_score(&text, score);
    buffer_release(&scores->text);
    scores->text = text;
    parse(scores, &(Error){0});
    scores->unsaved = !file_write(scores->path, text.data, text.size, error);
    return !scores->unsaved;
}

const Score *scores_at(const Scores *scores, int index) {
    return (const Score *)scores->list.data + index;
}

void score_take_setup(Score *score, Setup setup) {
    score->seed = setup.seed;
    score->difficulty = (int)setup.difficulty;
    score->god = setup.god;
}

bool score_is_same_run(const Score *a, const Score *b) {
    return a->date == b->date && a->ticks == b->ticks && strcmp(a->replay, b->replay) == 0 &&
           strcmp(a->board, b->board) == 0;
}

bool score_is_better(const Score *a, const Score *b, uint64_t world) {
    if ((a->world == world) != (b->world == world)) {
        return a->world == world;
    }
    if (a->god != b->god) {
        return b->god;
    }
    return a->points != b->points ? a->points > b->points : a->ticks < b->ticks;
}

// A player's map takes its scores with it when only its title changes.
static bool is_on_board(const Score *score, const char *board, uint64_t world) {
    return strcmp(score->board, board) == 0 ||
           (score->world == world && strstr(board, "-map-") && strstr(score->board, "-map-"));
}

int scores_rank(const Scores *scores, const char *board, uint64_t world, const Score **best,
                int most) {
    int count = 0;
    for (int i = 0; i < scores->count; i++) {
        const Score *score = scores_at(scores, i);
        if (!is_on_board(score, board, world)) {
            continue;
        }
        int place = count;
        count = int_min(count + 1, most);
        for (; place > 0 && score_is_better(score, best[place - 1], world); place--) {
            if (place < most) {
                best[place] = best[place - 1];
            }
        }
        if (place < most) {
            best[place] = score;
        }
    }
    return count;
}

int scores_stars(const Scores *scores, const char *board) {
    int stars = 0;
    for (int i = 0; i < scores->count; i++) {
        const Score *score = scores_at(scores, i);
        if (score->won && strcmp(score->board, board) == 0) {
            stars = int_max(stars, int_max(score->stars, 1));
        }
    }
    return stars;
}
