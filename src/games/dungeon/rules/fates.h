// What can befall a monster: being tied up, and the ways of being killed.
#pragma once

#include "games/dungeon/rules/tick.h"

void monster_enter(Monster *monster, MonsterMode mode);
void monster_kill(const DungeonTick *tick, Monster *monster, int actor, int points);
void monster_kill_with_gem(const DungeonTick *tick, Monster *monster, const Hero *hero);
// A hero's loop has caught it: it is tied up, or killed if he has a gem.
void monster_rope(const DungeonTick *tick, Monster *monster, const Hero *hero);
