// Mark's map of the island, which fills in as he walks.
#pragma once

#include "games/tale/rules/tick.h"

// The side of one square of the map. The squares are laid from the terrain's corner.
#define EXPLORED_SQUARE (2 * TERRAIN_HALF_WIDTH / EXPLORED_SIDE)

// Whether Mark has been near enough to the point for it to be on his map.
bool island_is_explored(const TaleState *state, Vec3 point);

// In each player's turn.
void explore_step(const TaleTick *tick);
