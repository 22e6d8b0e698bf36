// Dozers: small monsters that sleep until he brushes past, and then follow him in a line. A sleeper
// is MONSTER_IDLE, wherever it lies, and one in a line is MONSTER_CHASE.
#pragma once

#include "games/dungeon/rules/tick.h"

void dozer_step(const DungeonTick *tick, Monster *dozer);
