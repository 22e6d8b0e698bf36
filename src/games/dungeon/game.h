// Dungeon Revival, as the rest of the program sees it.
#pragma once

#include "shell/game.h"

extern const Game DUNGEON;
