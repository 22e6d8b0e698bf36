// Every finished run of both games, a line each in one text file. Stars and unlocked levels follow
// from these.
#pragma once

#include "engine/core/buffer.h"
#include "engine/store/settings.h"

enum { BOARD_SIZE = 40, REPLAY_NAME_SIZE = 64 };

typedef struct {
    char board[BOARD_SIZE]; // what was played, like "dungeon-3"
    uint64_t world;         // its hash then; 0 where that differs from run to run
    uint64_t date;          // seconds since 1970
    uint64_t seed;
    int difficulty;
    int won, god, rewound; // 0 or 1
    int points, coins, gems, ticks, stars;
    int stage; // reached, in an endless run
    int deaths;
    int accuracy; // percent
    char ending[16];
    char replay[REPLAY_NAME_SIZE]; // a file among the player's replays
    char name[PLAYER_NAME_SIZE];
    int speed; // percent, if any of it was played at another than the usual; else 0
} Score;

typedef struct {
    const char *path;
    Buffer text; // the file, with whatever could not be read
    Buffer list;
    int count;
    bool unsaved;
} Scores;

// Reads every line that it can. False if a line or the file could not be read. The scores last
// until `arena` is released.
bool scores_load(Scores *scores, Arena *arena, const char *path, Error *error);
// Adds a score, in place of `earlier` unless that is NULL. It counts even if it cannot be written.
bool scores_put(Scores *scores, const Score *score, const Score *earlier, Error *error);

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
