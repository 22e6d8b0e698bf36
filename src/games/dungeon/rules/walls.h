// Walls that rise and sink with the helpings.
#pragma once

#include "games/dungeon/rules/tick.h"

// For the tick in which a helping was laid, once `tick->grid` has its walls. Whoever they have
// risen under or shut in is tossed clear, and thread that they stand on is cut.
void walls_make_way(const DungeonTick *tick);
