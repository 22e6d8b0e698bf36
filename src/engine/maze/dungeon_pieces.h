// A dungeon as it has been read: what lies in each cell.
#pragma once

#include "engine/maze/map_header.h"

// The numbers of the notation.
typedef enum {
    PIECE_FLOOR,
    PIECE_COIN,
    PIECE_GEM,
    PIECE_START,
    PIECE_HUNTER, // and the other temperaments, in their order
    PIECE_WARDEN = 7,
    PIECE_WALL = 10, // and the other wall types
    PIECE_LAST_WALL = 19,
    PIECE_KEY,
    PIECE_DOOR,
    PIECE_PAD,
    PIECE_OTHER_PAD,
    PIECE_ICE,
    PIECE_GATE = MAP_FIRST_GATE, // north, and then the other sides in the order of GRID_STEPS
    PIECE_LAST_GATE = 28,
    PIECE_SPIKES,
    PIECE_HEART,
} Piece;

enum { WALL_TYPES = PIECE_LAST_WALL - PIECE_WALL + 1 };

typedef enum { THEME_GARDEN, THEME_FROST, THEME_DUNES, THEME_COUNT } Theme;

typedef struct {
    const char *title; // empty if the map has none
    const char *tip;   // likewise
    Entries numbers;   // header lines that the notation itself does not know
    Theme theme;
    float par;             // seconds
    Grid locked, unlocked; // before a key opens the doors, and after
    uint8_t *pieces;       // a Piece for each cell
    Cell start;
    int facing;  // an index into GRID_STEPS
    Cell *homes; // of the monsters
    int monster_count, coin_count, gem_count;
    bool has_one_way_part; // from which no way leads back to the start
    // For each cell: 0, or the turn in which a winning walk must collect what lies there. Turns
    // differ only where a door or a one-way gate forces an order.
    int *turns;
    double
        route; // the shortest walk from the start to the farthest coin, in cells; negative if none
} DungeonMap;

static inline Piece dungeon_map_piece(const DungeonMap *map, Cell cell) {
    return grid_contains(&map->locked, cell) ? map->pieces[grid_index(&map->locked, cell)]
                                             : PIECE_WALL;
}

static inline bool piece_is_wall(Piece piece) {
    return piece >= PIECE_WALL && piece <= PIECE_LAST_WALL;
}

static inline bool piece_is_item(Piece piece) {
    return piece == PIECE_COIN || piece == PIECE_GEM || piece == PIECE_KEY || piece == PIECE_HEART;
}

static inline bool piece_is_gate(Piece piece) {
    return piece >= PIECE_GATE && piece <= PIECE_LAST_GATE;
}

static inline bool piece_is_monster(Piece piece) {
    return piece >= PIECE_HUNTER && piece <= PIECE_WARDEN;
}
