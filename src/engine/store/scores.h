// Every finished run of every game, a line each in one text file. Stars and unlocked levels follow
// from these.
#pragma once

#include "engine/store/score.h"

enum { SCORES_MAX_MEGABYTES = 32 };

typedef struct {
    const char *path;
    uint64_t stamp; // of the file, when it was read
    int count;
    Buffer list;      // of Score, in the file's order
    Buffer ranked;    // of pointers to those: by world, by board, and the best first
    Buffer groups;    // the stretches of `ranked` that have one board and world
    Buffer unwritten; // the changes that the file has refused so far
} Scores;

// Reads every line that it can. False if a line or the file could not be read. The scores last
// until `arena` is released.
bool scores_load(Scores *scores, Arena *arena, const char *path, Error *error);
// These three make earlier pointers to a Score stale.
// Reads the file again if another copy of the game has changed it.
void scores_follow(Scores *scores);
// Adds a score, in place of `earlier` unless that is NULL. One that cannot be written counts all
// the same, and is tried again with the next.
bool scores_put(Scores *scores, const Score *score, const Score *earlier, Error *error);
// Adds the runs of another file's text that are not here yet. Gives how many, or -1.
int scores_merge(Scores *scores, Text other, Error *error);

const Score *scores_at(const Scores *scores, int index);
void score_take_setup(Score *score, Setup setup);
bool score_is_same_run(const Score *a, const Score *b);

// Runs in today's `world` come before those of an earlier one, and runs in god mode after the
// others.
bool score_is_better(const Score *a, const Score *b, uint64_t world);
// The best of a board, and gives how many.
int scores_rank(const Scores *scores, const char *board, uint64_t world, const Score **best,
                int most);
// The most that any won run of a board has earned; 0 if it has never been won.
int scores_stars(const Scores *scores, const char *board);
