// How monsters find their way: to their target, away from him, and home.
#pragma once

#include "games/dungeon/rules/tick.h"

typedef enum { HOMING_ON_THE_WAY, HOMING_ARRIVED, HOMING_NO_WAY } Homing;

// Each moves one monster for one tick.
void monster_chase(const DungeonTick *tick, Monster *monster);
// At `speed`, in metres a second, and by the shortest way.
void monster_follow(const DungeonTick *tick, Monster *monster, Vec3 point, float speed);
void monster_flee(const DungeonTick *tick, Monster *monster);
Homing monster_go_home(const DungeonTick *tick, Monster *monster);
