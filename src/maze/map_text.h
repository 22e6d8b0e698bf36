// Parts a map's text into its header and the rows of its grid.
#pragma once

#include "core/entries.h"
#include "maze/problems.h"

enum { MAP_MAX_SIDE = 1024, MAP_MAX_MONSTERS = 4096, MAP_MAX_MEGABYTES = 16 };

typedef struct {
    Text title;     // from a plain line or the `title` key
    Entries header; // its `path` is unset
    Text *rows;
    int row_count;
    int first_line; // the line of the first row
} MapText;

// `symbols` are the characters that stand for cells, letters in upper case. The result borrows
// `text`.
bool map_text_split(MapText *map, Arena *arena, Text text, const char *symbols, Problems *problems);
