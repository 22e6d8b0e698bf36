// How a bot's run divides into stretches of play, for judging a game's pace.
#pragma once

#include "engine/core/buffer.h"
#include "engine/history/run.h"

// Zeroed, it is ready. Its owner calls beats_release.
typedef struct {
    Buffer stretches;
    PlayBeat now; // of the state that was last seen
    int tick, kills, echoes;
} Beats;

// Counts what has happened since the last call toward the beat that the run was in then.
void beats_follow(Beats *beats, const Run *run);
// As a JSON array, on standard output.
void beats_print(const Beats *beats);
void beats_release(Beats *beats);
