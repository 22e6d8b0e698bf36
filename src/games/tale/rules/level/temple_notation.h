// The temple notation of docs/maps.md, as a reader into a level: it writes out as statements all
// that the map's symbols and their neighbours imply.
#pragma once

#include "engine/core/buffer.h"
#include "engine/maze/temple_map.h"

// `map` has been surveyed. In the campaign it leads back to the island, and holds the last pages of
// the journal; alone, its exit wins.
void temple_notation_write(Buffer *level, const TempleMap *map, int most_lamps, bool is_alone);
