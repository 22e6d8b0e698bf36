// What can befall a monster: being tied up, and the ways of being killed.
#pragma once

#include "games/dungeon/rules/tick.h"

void monster_enter(Monster *monster, MonsterMode mode);
void monster_kill_with_gem(const DungeonTick *tick, Monster *monster, const Hero *hero);
// A hero's loop has caught it: it is tied up, unless he has a gem or it is a sleeping dozer.
void monster_rope(const DungeonTick *tick, Monster *monster, const Hero *hero);
// Spikes and sails kill it. True if they have.
bool monster_meet_traps(const DungeonTick *tick, Monster *monster);

void dozer_pop(const DungeonTick *tick, Monster *dozer, const Hero *hero);
// What the dozer at this place in a chain scores, from 1.
int dozer_points(const DungeonTuning *tuning, int place);
