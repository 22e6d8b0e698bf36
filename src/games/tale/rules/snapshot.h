// The one description of a state that hashes, writes and reads it.
//
// Levels, scenes, creatures and devices are stored by name. So a state can be read into a world
// that has more or fewer of them: whatever is gone is dropped, and whatever is new begins afresh.
#pragma once

#include "games/tale/rules/state.h"

// When reading, state_settle must follow.
void state_visit(Serial *serial, TaleState *state, const TaleWorld *world);
uint64_t state_hash(TaleState *state, const TaleWorld *world);
