// Dungeon Revival, for the code that saves, replays and rewinds: a Level, and Rounds on it.
#pragma once

#include "engine/sim/rules.h"

extern const Rules DUNGEON_RULES;
