// Any game's bot, at the controls of a run.
#pragma once

#include "shell/game.h"

typedef struct {
    const Game *game;
    void *bot;
    BotOrders orders;
    int stop_at; // a tick; -1 for never
} Pilot;

// Its memory lives in `arena`.
Pilot pilot_take_over(Arena *arena, const Game *game, const Run *run, BotOrders orders,
                      int stop_at);
// False once it has won, lost, given up, or reached the tick at which it was to stop.
bool pilot_is_playing(const Pilot *pilot, const Run *run);
Outcome pilot_outcome(const Pilot *pilot, const Run *run);
// For the first player.
Input pilot_think(const Pilot *pilot, const Run *run);
// Plays a tick for every player. A run of two is recorded in any case.
void pilot_step(const Pilot *pilot, Run *run, bool records);
