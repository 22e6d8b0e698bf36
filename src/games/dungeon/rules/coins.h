// What a coin is worth.
#pragma once

#include "games/dungeon/rules/tick.h"

// Counts and scores one that a hero has got, in whatever way.
void coin_count_in(const DungeonTick *tick, Hero *hero);
