// Builds a world from the text of its levels. It lives in `arena`, and borrows that text.
#pragma once

#include "games/tale/rules/level/world.h"

// `text` is a campaign's; or, if `is_alone`, one level or one map in the temple notation, which
// messages call `name`. NULL on failure. Whatever is wrong with one that is alone is listed in
// `problems`; of a campaign's, `error` gives the first, with its file.
TaleWorld *world_parse(Arena *arena, const Data *data, Text text, bool is_alone, const char *name,
                       Problems *problems, Error *error);
// The same for a file; or for the whole game, if `path` is NULL, when `problems` may be too.
TaleWorld *world_load(Arena *arena, const Data *data, const char *path, Problems *problems,
                      Error *error);
// For looking at a map that is being drawn, whether or not it can be won.
TaleWorld *world_preview(Arena *arena, const Data *data, Text map, Error *error);

// Only reads a map in the temple notation with its tuning, which is all that checking one takes.
bool world_check_map(TempleMap *map, Arena *arena, const Data *data, Text text, const char *name,
                     Problems *problems, Error *error);
// The file of the labyrinth in the temple notation: the editor's example, which a mod may replace.
Path world_temple_path(const Data *data);
