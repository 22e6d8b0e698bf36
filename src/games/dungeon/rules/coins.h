// What a coin is worth, the last few hopping to him, and one helping following another.
#pragma once

#include "games/dungeon/rules/tick.h"

// Counts and scores one that a hero has got, in whatever way, and quickens his pace.
void coin_count_in(const DungeonTick *tick, Hero *hero);
// After the heroes have moved.
void coins_step(const DungeonTick *tick);
