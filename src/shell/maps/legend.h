// What can be painted in each kind of map. A cell's code is a dungeon's Piece or a temple's Tile.
#pragma once

#include "engine/maze/dungeon_map.h"

typedef enum { MAP_TEMPLE, MAP_DUNGEON, MAP_KIND_COUNT } MapKind;

typedef enum {
    ROLE_GROUND,
    ROLE_WALL,
    ROLE_START,
    ROLE_GOAL, // the Balm, or a coin
    ROLE_EXIT,
    ROLE_MONSTER,
    ROLE_ITEM,
    ROLE_COUNT,
} Role;

typedef enum {
    GROUP_BASICS,
    GROUP_WALLS,
    GROUP_MONSTERS,
    GROUP_EXTRAS,
    GROUP_COUNT,
    GROUP_NONE = GROUP_COUNT, // it can only be picked up from a map
} Group;

typedef struct {
    const char *name; // of its words; NULL for a code that is not used
    Role role;
    Group group;     // of the palette
    uint32_t colour; // 0xRRGGBB, on a plan too small for pictures
    bool single;     // a map has only one
} Paint;

typedef struct {
    MapKind kind;
    const char *name;
    const Paint *paints; // by code
    int count;
    uint8_t floor, wall, start;
} Legend;

extern const Legend LEGENDS[MAP_KIND_COUNT];

static inline const Legend *legend_for(Notation notation) {
    return &LEGENDS[notation == NOTATION_TEMPLE ? MAP_TEMPLE : MAP_DUNGEON];
}

// What a code becomes when its cell is reflected left to right (`across`) or top to bottom.
uint8_t legend_reflected(const Legend *legend, uint8_t code, bool across);
// The same for a quarter turn clockwise.
uint8_t legend_turned(const Legend *legend, uint8_t code);
