// The monsters' table of states, whom they mind, and their meetings with heroes and spikes.
#pragma once

#include "games/dungeon/rules/tick.h"

void monsters_step(const DungeonTick *tick);
// A hero's loop has caught it: it is tied up, or killed if he has a gem.
void monster_rope(const DungeonTick *tick, Monster *monster, const Hero *hero);
