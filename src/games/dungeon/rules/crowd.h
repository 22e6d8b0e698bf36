// Keeps monsters from piling up on one spot, in a time that grows only with their number.
#pragma once

#include "games/dungeon/rules/tick.h"

void monsters_keep_apart(const DungeonTick *tick);
