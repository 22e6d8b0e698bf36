// A level that is a cutscene in all but name: its time does not count, it ends by itself, and the
// player may skip it.
#pragma once

#include "games/tale/rules/tick.h"

// The exit that makes the level a prologue, or NULL. Its `time` runs up to its `seconds` once its
// wire is on.
const Device *prologue_exit(const Level *level, const TaleWorld *world);

static inline bool prologue_is_playing(const TaleState *state, const TaleWorld *world) {
    return state->phase == PHASE_PLAY && prologue_exit(state_level(state, world), world);
}

// Once a tick, in the first player's turn.
void prologue_step(const TaleTick *tick);
