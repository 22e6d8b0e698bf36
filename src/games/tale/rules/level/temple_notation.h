// The temple notation of docs/maps.md, as a reader into a level: it writes out as statements all
// that the map's symbols and their neighbours imply.
#pragma once

#include "engine/core/buffer.h"
#include "engine/maze/temple_map.h"

// `map` has been surveyed, and the level is called `name`. In a campaign it leads to the level
// `outside`, and holds the last pages of the journal; where that is NULL, its exit wins.
void temple_notation_write(Buffer *level, const TempleMap *map, int most_lamps, const char *name,
                           const char *outside);

// The lines of the hints that any map has.
extern const char TEMPLE_LESSONS[];
