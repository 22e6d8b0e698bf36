// Whether a map's proof shows that it can be won. It must have been made on this very map, and it
// must win when it is played under today's rules.
#pragma once

#include "engine/history/proof.h"

typedef enum {
    PROOF_NONE,
    PROOF_DAMAGED,
    PROOF_STALE,     // the map has changed since
    PROOF_UNDECIDED, // it has yet to be played to its end
    PROOF_FAILS,     // the rules or the tuning have changed, or it never did win
    PROOF_WINS,
} ProofVerdict;

// Of all in a map's or a level's text that bears on winning it. The game's tuning has no part in
// it, so that a proof outlasts any release under which it still wins.
uint64_t map_fingerprint(Text map);
// Reads the map's proof into `arena`, and goes as far as can be told without playing it.
ProofVerdict map_read_proof(Proof *proof, Arena *arena, Text map);
// Whether it has one that was made on it, which has yet to be shown to win.
bool map_has_proof(Text map);
// Adds the map to `text`, with the run's inputs as its proof. False, with nothing added, unless
// they win it from its start, without god mode and within PROOF_MOST_MINUTES.
bool map_write_proven(Buffer *text, Text map, const Run *run);

// A zeroed Proving has no proof. Its owner calls proving_release.
typedef struct {
    ProofVerdict verdict;
    Proof proof;
    Summary summary; // of the state so far, which after a win is the last
    int tick;

    Arena arena;
    Scenario scenario;
    void *state, *scratch;
} Proving;

// In place of what it held. It copies the map.
void proving_begin(Proving *proving, Text map);
// Plays on for as long as one frame can spare.
ProofVerdict proving_advance(Proving *proving);
ProofVerdict proving_finish(Proving *proving);
void proving_release(Proving *proving);
