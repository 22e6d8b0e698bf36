#include "engine/store/scores.h"

#include "engine/core/entries.h"

#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };

typedef struct {
    const Score **best_first;
    int count;
    int stars;
} Group;

typedef struct {
    Score score, earlier; // which has no board if there is none
} Change;

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int by_run(const void *left, const void *right) {
    const Score *a = left;
    const Score *b = right;
    int order = a->date != b->date ? ORDER(a->date, b->date) : ORDER(a->ticks, b->ticks);
    order = order != 0 ? order : strcmp(a->replay, b->replay);
    return order != 0 ? order : strcmp(a->board, b->board);
}

static int by_group(const Score *a, const Score *b) {
    return a->world != b->world ? ORDER(a->world, b->world) : strcmp(a->board, b->board);
}

// Of two that are as good, the earlier line comes first.
static bool is_ahead(const Score *a, const Score *b, uint64_t world) {
    return score_is_better(a, b, world) || (!score_is_better(b, a, world) && a < b);
}

static int by_rank(const void *left, const void *right) {
    const Score *a = *(const Score *const *)left;
    const Score *b = *(const Score *const *)right;
    int order = by_group(a, b);
    return order != 0 ? order : is_ahead(b, a, a->world) - is_ahead(a, b, a->world);
}

// Screens ask for stars and rankings in every frame, so those look only at groups.
static void make_groups(Scores *scores) {
    scores->ranked.size = scores->groups.size = 0;
    if (scores->count == 0) {
        return;
    }
    const Score **ranked = buffer_extend(&scores->ranked, (size_t)scores->count * sizeof(void *));
    for (int i = 0; i < scores->count; i++) {
        ranked[i] = scores_at(scores, i);
    }
    qsort(ranked, (size_t)scores->count, sizeof(void *), by_rank);
    Group *group = NULL;
    for (int i = 0; i < scores->count; i++) {
        if (!group || by_group(ranked[i - 1], ranked[i]) != 0) {
            group = buffer_extend(&scores->groups, sizeof *group);
            group->best_first = &ranked[i];
        }
        group->count++;
        group->stars = int_max(group->stars, ranked[i]->won ? int_max(ranked[i]->stars, 1) : 0);
    }
}

static int group_count(const Scores *scores) {
    return (int)(scores->groups.size / sizeof(Group));
}

static const Group *group_at(const Scores *scores, int index) {
    return (const Group *)scores->groups.data + index;
}

static Text text_held(const Buffer *buffer) {
    return text_of_file((Bytes){buffer->data, buffer->size});
}

static void append_line(Buffer *text, Text line) {
    buffer_append(text, line.start, (size_t)line.length);
    buffer_print(text, "\n");
}

static void begin_text(Buffer *text, Text old) {
    if (old.length == 0) {
        buffer_print(text, "# Clew's scores, one run a line.\nformat = %d\n", FORMAT);
    }
}

static bool is_replaced(const Change *changes, size_t count, const Score *score) {
    bool replaced = false;
    for (size_t i = 0; i < count; i++) {
        replaced |= score_is_same_run(score, &changes[i].earlier);
    }
    return replaced;
}

static void add_unwritten(Buffer *text, Bytes old, void *context) {
    const Scores *scores = context;
    const Change *changes = (const Change *)scores->unwritten.data;
    size_t count = scores->unwritten.size / sizeof *changes;
    Text rest = text_of_file(old);
    begin_text(text, rest);
    for (Text line; text_next_line(&rest, &line);) {
        Score score;
        if (!score_read_line(&score, line) || !is_replaced(changes, count, &score)) {
            append_line(text, line);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_replaced(changes + i + 1, count - i - 1, &changes[i].score)) {
            score_write_line(text, &changes[i].score);
        }
    }
}

static void read_text(const Scores *scores, Buffer *text, Error *error) {
    Arena scratch = {0};
    Bytes file = file_exists(scores->path)
                     ? file_read(&scratch, scores->path, SCORES_MAX_MEGABYTES, error)
                     : (Bytes){0};
    if (scores->unwritten.size > 0) {
        add_unwritten(text, file, (void *)scores);
    } else {
        buffer_append(text, file.data, file.size);
    }
    arena_release(&scratch);
}

static bool read_scores(Scores *scores, Error *error) {
    Buffer text = {0};
    scores->stamp = file_stamp(scores->path);
    read_text(scores, &text, error);
    scores->count = 0;
    scores->list.size = 0;
    Text rest = text_held(&text);
    Text line;
    for (int number = 1; text_next_line(&rest, &line); number++) {
        Score score;
        Entry entry;
        line = text_trim(line);
        if (score_read_line(&score, line)) {
            buffer_append(&scores->list, &score, sizeof score);
            scores->count++;
        } else if (line.length > 0 && line.start[0] != '#' &&
                   (!entry_parse(&entry, line) || text_is(entry.key, "run"))) {
            error_set(error, "%s:%d: this score is damaged, and is kept but not shown",
                      scores->path, number);
        }
    }
    buffer_release(&text);
    make_groups(scores);
    return !error_is_set(error);
}

static void release(void *resource) {
    Scores *scores = resource;
    buffer_release(&scores->list);
    buffer_release(&scores->ranked);
    buffer_release(&scores->groups);
    buffer_release(&scores->unwritten);
}

bool scores_load(Scores *scores, Arena *arena, const char *path, Error *error) {
    *scores = (Scores){.path = text_copy(arena, text_of(path))};
    arena_defer(arena, release, scores);
    return read_scores(scores, error);
}

void scores_follow(Scores *scores) {
    if (file_stamp(scores->path) != scores->stamp) {
        read_scores(scores, &(Error){0});
    }
}

bool scores_put(Scores *scores, const Score *score, const Score *earlier, Error *error) {
    Change change = {*score};
    if (earlier) {
        change.earlier = *earlier;
    }
    buffer_append(&scores->unwritten, &change, sizeof change);
    bool written = file_edit(scores->path, SCORES_MAX_MEGABYTES, add_unwritten, scores, error);
    if (written) {
        scores->unwritten.size = 0;
    }
    read_scores(scores, &(Error){0});
    return written;
}

typedef struct {
    Text other;
    int added; // -1 if they would not fit
} Merge;

static void add_missing(Buffer *text, Bytes old, void *context) {
    Merge *merge = context;
    Buffer known = {0};
    Score score;
    Text line;
    begin_text(text, text_of_file(old));
    buffer_extend(&known, sizeof score); // so that it is never empty
    for (Text rest = text_of_file(old); text_next_line(&rest, &line);) {
        append_line(text, line);
        buffer_append(&known, &score, score_read_line(&score, line) ? sizeof score : 0);
    }
    size_t count = known.size / sizeof score;
    size_t size_before = text->size;
    qsort(known.data, count, sizeof score, by_run);
    for (Text rest = merge->other; text_next_line(&rest, &line);) {
        if (score_read_line(&score, line) &&
            !bsearch(&score, known.data, count, sizeof score, by_run)) {
            append_line(text, line);
            merge->added++;
        }
    }
    if (text->size > (size_t)SCORES_MAX_MEGABYTES * FILE_MEGABYTE) {
        text->size = size_before;
        merge->added = -1;
    }
    buffer_release(&known);
}

int scores_merge(Scores *scores, Text other, Error *error) {
    Merge merge = {other};
    bool written = file_edit(scores->path, SCORES_MAX_MEGABYTES, add_missing, &merge, error);
    if (merge.added < 0) {
        error_set(error, "%s: would pass the limit of %d MB, so no scores were added", scores->path,
                  SCORES_MAX_MEGABYTES);
    }
    scores_follow(scores);
    return written ? merge.added : -1;
}

const Score *scores_at(const Scores *scores, int index) {
    return (const Score *)scores->list.data + index;
}

void score_take_setup(Score *score, Setup setup) {
    score->seed = setup.seed;
    score->difficulty = (int)setup.difficulty;
    score->god = setup.god;
    score->players = setup_players(setup);
}

bool score_is_same_run(const Score *a, const Score *b) {
    return by_run(a, b) == 0;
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
    for (int i = 0; i < group_count(scores); i++) {
        const Group *group = group_at(scores, i);
        int entries = is_on_board(group->best_first[0], board, world) ? group->count : 0;
        for (int entry = 0; entry < int_min(entries, most); entry++) {
            const Score *score = group->best_first[entry];
            int place = count;
            count = int_min(count + 1, most);
            for (; place > 0 && is_ahead(score, best[place - 1], world); place--) {
                if (place < most) {
                    best[place] = best[place - 1];
                }
            }
            if (place < most) {
                best[place] = score;
            }
        }
    }
    return count;
}

int scores_stars(const Scores *scores, const char *board) {
    int stars = 0;
    for (int i = 0; i < group_count(scores); i++) {
        const Group *group = group_at(scores, i);
        if (group->stars > stars && strcmp(group->best_first[0]->board, board) == 0) {
            stars = group->stars;
        }
    }
    return stars;
}
