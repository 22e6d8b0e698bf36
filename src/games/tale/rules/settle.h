// Making a state from a file fit the world that it is loaded into.
#pragma once

#include "games/tale/rules/state.h"

// Call it on every state that state_visit has read. The state is then safe to step and to draw,
// nobody is inside anything, and the story can be finished. A state that came from play in the
// same world is left exactly as it is, and so is `world_hash` in any case.
void state_settle(TaleState *state, const TaleWorld *world);
