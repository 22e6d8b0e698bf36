// The lines above a map's grid: settings, comments and a plain title. Each is used or reported.
#pragma once

#include "engine/core/entries.h"
#include "engine/maze/map_lines.h"
#include "engine/maze/problems.h"

extern const char *const MAP_FACINGS[GRID_SIDES];

typedef struct {
    Entries entries;
    Entry plain; // the first line that is no setting, comment or row; its `line` is 0 if none is
    Entry tip;   // the first comment, likewise
    int line_count;
} MapHeader;

// Takes the header off the front of `rest`. The result lives in `arena`, and borrows the text.
MapHeader map_header_read(Arena *arena, Text *rest, Notation notation, Problems *problems);
// Warns if the plain line, which has become the title, was more likely meant as something else.
void map_header_check_title(const MapHeader *header, Notation notation, int grid_width,
                            Problems *problems);

// Without the quotes and separators that a spreadsheet puts around text. Here and below, `arena`
// holds a text that had doubled quotes; with no arena they stay doubled.
Text map_line_text(Arena *arena, Text line);
// Whether a line is a setting. "Level 2: The Cellar" is not, though entry_read would take it.
bool map_line_read_entry(Entry *entry, Arena *arena, Text line);

static inline bool map_line_is_entry(Entry *entry, Text line) {
    return map_line_read_entry(entry, NULL, line);
}

// For the map in a save or replay of version 1, which was played with fewer spellings of settings
// and without a check for UTF-8. Gives a copy that plays the same today.
Text map_header_from_version_1(Arena *arena, Text map, Notation notation);
