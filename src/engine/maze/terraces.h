// The lie of a dungeon's land. The start is at the bottom, and each band of slopes that parts a
// cell from it raises that cell by a storey. Steps can be climbed; a slide only leads down.
#pragma once

#include "engine/maze/dungeon_pieces.h"

// If the map has any slope, gives it `storeys`, and its grids `ledges`, which live in `arena`. It
// needs the map's pieces, start and grids.
void terraces_raise(DungeonMap *map, Arena *arena);

// In storeys, at a point in cells. It has no steps or gaps, and is 0 beyond the map.
float terraces_height(const DungeonMap *map, Vec2 point);
