// Mark's maps of the island and of what lies under it, which fill in as he walks.
#pragma once

#include "games/tale/rules/tick.h"

// The side of one square of the map. The squares are laid from the terrain's corner.
#define EXPLORED_SQUARE (2 * TERRAIN_HALF_WIDTH / EXPLORED_SIDE)

// Whether Mark has been near enough to the point for it to be on his map.
bool island_is_explored(const TaleState *state, Vec3 point);

// The side of one square of a temple's or a cave's map. The squares are laid from the origin.
float charted_square(const Level *level);
// Whether he has seen the point, in the temple or cave that he is in.
bool is_charted(const TaleState *state, const Level *level, Vec3 point);

// In each player's turn.
void explore_step(const TaleTick *tick);
