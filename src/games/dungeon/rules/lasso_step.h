// Paying out a hero's thread, and what happens when a loop of it pulls tight.
#pragma once

#include "games/dungeon/rules/tick.h"

// After he has moved.
void lasso_step(const DungeonTick *tick, Hero *hero);
