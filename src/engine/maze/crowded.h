// A generated dungeon with a set number of monsters, for measuring what they cost.
#pragma once

#include "engine/core/text.h"

// `near` of the monsters start within a hunt's range of the hero, and the first hunt comes at once
// and lasts. The text lives in `arena`.
Text crowded_dungeon(Arena *arena, int side, int monsters, int near);
