// The dungeon notations, numbers and .lay: reading a map, and checking that it can be won.
#pragma once

#include "engine/maze/dungeon_pieces.h"
#include "engine/maze/map_text.h"

extern const char *const THEME_NAMES[THEME_COUNT];
extern const char *const HOUR_NAMES[HOUR_COUNT];
extern const char *const BOSS_NAMES[BOSS_KIND_COUNT];

// False if `problems` gained an error. The map lives in `arena`, and borrows `source`.
bool dungeon_map_parse(DungeonMap *map, Arena *arena, Text source, Problems *problems);

// A cell's code as it would be in the notation of numbers, after so many monsters: a .lay's plain
// ones take the four temperaments in turn.
int dungeon_code_of(const MapText *text, int code, int monsters);
