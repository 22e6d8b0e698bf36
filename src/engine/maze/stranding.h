// Being stranded: one-way gates have let the hero in where no way leads on to some coin.
#pragma once

#include "engine/maze/dungeon_pieces.h"
#include "engine/maze/map_text.h"
#include "engine/maze/paths.h"

// `taken` has a bit for each cell whose item is gone. `field` is working memory for the whole grid.
// While a key is within reach, every door counts as open.
bool dungeon_map_strands(const DungeonMap *map, PathField *field, Cell cell, bool has_key,
                         const uint8_t *taken);

// Warns at each gate that strands one who walks straight to it, and sets `has_one_way_part`.
void dungeon_map_check_gates(DungeonMap *map, const MapText *text);
