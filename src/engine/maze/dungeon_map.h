// The dungeon notations, numbers and .lay: reading a map, and checking that it can be won.
#pragma once

#include "engine/maze/dungeon_pieces.h"
#include "engine/maze/map_text.h"

extern const char *const THEME_NAMES[THEME_COUNT];

// False if `problems` gained an error. The map lives in `arena`, and borrows `source`.
bool dungeon_map_parse(DungeonMap *map, Arena *arena, Text source, Problems *problems);

// What a cell's code stands for, after so many monsters: a .lay's plain ones take the four
// temperaments in turn.
Piece dungeon_piece_of(const MapText *text, int code, int monsters);
