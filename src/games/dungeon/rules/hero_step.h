// What a hero does in a tick: running, hopping, bumping, collecting and being hurt.
#pragma once

#include "games/dungeon/rules/tick.h"

void hero_step(const DungeonTick *tick, Hero *hero, Input input);
// Does nothing while he is safe, and then gives false.
bool hero_hurt(const DungeonTick *tick, Hero *hero, Vec3 source);
// Over any walls, as from a teleporter.
void hero_fly(const DungeonTick *tick, Hero *hero, Cell to);
