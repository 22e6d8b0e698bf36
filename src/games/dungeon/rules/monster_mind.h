// The monsters' table of states, whom they mind, and their meetings with heroes and spikes.
#pragma once

#include "games/dungeon/rules/tick.h"

void monsters_step(const DungeonTick *tick);
