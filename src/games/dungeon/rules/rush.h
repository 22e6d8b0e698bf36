// Rush: a map whose tuning has a rush.time is played against the clock. Its helpings never end, and
// everyone in it gets faster.
#pragma once

#include "games/dungeon/rules/state.h"

// Seconds.
float rush_time_left(const DungeonState *state, const DungeonWorld *world);
// The share by which speeds have risen; 0 outside a Rush.
float rush_haste(const DungeonState *state, const DungeonWorld *world);
// Once the last helping is cleared: goes back to the second, and carries the counts over.
void rush_come_round(DungeonState *state, const DungeonWorld *world);
// The helping that was cleared last; the first, if none has been.
int rush_helping_before(const DungeonState *state, const DungeonWorld *world);
