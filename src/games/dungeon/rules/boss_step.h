// A boss's rounds of attacks.
#pragma once

#include "games/dungeon/rules/tick.h"

// After the heroes have moved. It does nothing if none stands.
void boss_step(const DungeonTick *tick);
