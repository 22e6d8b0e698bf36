// The part of `clew check` that plays: `--prove` and `--take-proof`.
#pragma once

#include "shell/maps/proving.h"

// A zeroed one is of a map that was not played.
typedef struct {
    const char *player; // "proof" or "bot"
    bool is_proven;
    int ticks;
    Difficulty difficulty;
} Played;

// Warns of a proof that cannot count, without playing it.
void proofs_inspect(Text map, Problems *problems);
// Plays the map's proof, or else the bot. Unless that wins, `error` says why. Messages call the map
// `name`.
Played proofs_play(Text map, const char *name, Error *error);
// One sentence, on standard output.
void proofs_print(Played played);

// Rewrites the map's file, with the inputs of a replay as its proof.
bool proofs_take(const char *path, const char *replay, Error *error);
