// What walking the island brings: herbs underfoot, and a map that fills in.
#pragma once

#include "games/tale/rules/tick.h"

// The side of one square of the map. The squares are laid from the terrain's corner.
#define EXPLORED_SQUARE (2 * TERRAIN_HALF_WIDTH / EXPLORED_SIDE)

// Whether Mark has been near enough to the point for it to be on his map.
bool island_is_explored(const TaleState *state, Vec3 point);

static inline bool herb_is_taken(const TaleState *state, int index) {
    return state->herbs_taken & 1 << index;
}

// For a tick of play on the island.
void explore_step(const TaleTick *tick);
