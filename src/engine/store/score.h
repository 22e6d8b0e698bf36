// The score of one finished run, and its line in the file of scores.
#pragma once

#include "engine/core/buffer.h"
#include "engine/core/text.h"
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
    int speed;   // percent, if any of it was played at another than the usual; else 0
    int players; // 0 means one
} Score;

// With its newline.
void score_write_line(Buffer *text, const Score *score);
bool score_read_line(Score *score, Text line);
