// A map's text, in any notation, read into a header and a grid of cell codes.
#pragma once

#include "engine/maze/map_header.h"

enum { MAP_MAX_SIDE = 1024, MAP_MAX_MONSTERS = 4096, MAP_MAX_MEGABYTES = 16 };

enum { MAP_BEYOND = UINT8_MAX }; // the code of what lies past a row's end

typedef struct {
    Notation notation;
    const char *title; // from a plain line or the `title` key; empty if there is none
    const char *tip;   // a dungeon's first comment; likewise
    Entries header;    // the other keys, apart from `kind`, `author` and `facing`
    int facing;        // an index into GRID_STEPS; -1 if the map does not say
    int width, height;
    uint8_t *codes; // row by row
    Text *rows;
    int first_line; // the line of the first row
    Problems *problems;
} MapText;

// What the map's `kind` says, or else what most of its lines look like.
Notation map_text_notation(Text text);

// False if `problems` gained an error. The result lives in `arena`, and borrows `text`.
bool map_text_read(MapText *map, Arena *arena, Text text, Problems *problems);

// Takes a key out of the header. False if it is not there.
bool map_text_take(MapText *map, const char *key, Entry *entry);

void map_text_report(const MapText *map, Severity severity, Cell cell, const char *message);
// Finds the one cell with this code, and reports it missing or repeated. `name` is like "start
// (M)".
Cell map_text_find_only(const MapText *map, int code, const char *name);
// Reports the cell of a monster that is one too many. `count` includes it.
bool map_text_has_room_for_monster(const MapText *map, int count, Cell cell);
