// The second half of dungeon_map_parse.
#pragma once

#include "engine/maze/dungeon_pieces.h"
#include "engine/maze/map_text.h"

// Reports what cannot be reached or cannot be won, and fills in the map's `route` and `turns`.
void dungeon_check(DungeonMap *map, const MapText *text);
