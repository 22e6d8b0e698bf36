// A win of one map, as nothing but its setup and its inputs: small enough to keep in the map's text
// and to send in a link. It holds no state and no result, so all that it shows it shows by being
// played.
#pragma once

#include "engine/history/run.h"

enum { PROOF_MOST_MINUTES = 30, PROOF_MOST_TICKS = PROOF_MOST_MINUTES * 60 * TICKS_PER_SECOND };

typedef struct {
    uint64_t fingerprint; // of the map that it was made on
    Setup setup;          // never in god mode
    int ticks;
    Input (*inputs)[MAX_PLAYERS]; // for each of those
} Proof;

// Takes a run's setup and inputs, into `arena`. False if it is too long, or in god mode.
bool proof_take_run(Proof *proof, Arena *arena, const Run *run);

// Adds its lines to a text.
void proof_write(const Proof *proof, Buffer *text);
// From those lines, into `arena`. False if they are damaged, or of a later release.
bool proof_read(Proof *proof, Arena *arena, Text lines);
