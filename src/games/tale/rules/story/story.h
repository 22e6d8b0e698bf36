// The phases of a game: play, cutscenes, the dials, death, and the choice of an ending.
#pragma once

#include "games/tale/rules/tick.h"

// `turns` are the players', in order.
void story_step(const TaleTick turns[MAX_PLAYERS]);
// Whether the players are in the level that has the dials.
bool story_has_dials(const TaleState *state, const TaleWorld *world);
