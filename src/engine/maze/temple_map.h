// The temple notation: reading a map, and checking that it can be won.
#pragma once

#include "engine/maze/grid.h"
#include "engine/maze/map_text.h"

typedef enum {
    TILE_WALL,
    TILE_CARVED_WALL,
    TILE_EXIT, // a wall with a door in it
    TILE_FLOOR,
    TILE_CRITTER,
    TILE_BALM,
    TILE_START,
    TILE_BRIGHT_MOSS,
    TILE_HEALING_MOSS,
    TILE_JOURNAL_STONE,
} Tile;

enum { TEMPLE_MAX_LAMPS = 4 };

typedef struct {
    const char *title; // empty if the map has none
    Entries numbers;   // header lines that the notation itself does not know
    Grid grid;
    uint8_t *tiles;  // a Tile for each cell of the grid
    bool *reachable; // for each cell, whether Mark can walk there
    Cell start, balm;
    Cell doorstep; // the open cell before the exit that is nearest the Balm
    int facing;    // an index into GRID_STEPS
    Cell *critters;
    int critter_count;
    double route; // the shortest walk from the start to the Balm, in cells; negative if none

    // What temple_map_survey finds.
    int *rooms;     // for each cell, its room's number from 1; 0 in a passage
    uint8_t *wings; // for each cell, how many wings lie between it and the start, modulo 256
    int lamp_count;
    Cell lamps[TEMPLE_MAX_LAMPS]; // the nearest to the start first
} TempleMap;

// False if `problems` gained an error. The map lives in `arena`, and borrows `source`.
bool temple_map_parse(TempleMap *map, Arena *arena, Text source, Problems *problems);

// Finds the rooms and wings of a map that has no errors, and up to `most_lamps` lamps: bright moss
// with floor all round it, one to a room. A wing ends with a lamp's room. Where there are no lamps,
// one begins with each room, and now and then along a passage.
void temple_map_survey(TempleMap *map, Arena *arena, int most_lamps);

static inline Tile temple_map_tile(const TempleMap *map, Cell cell) {
    return grid_contains(&map->grid, cell) ? map->tiles[cell.y * map->grid.width + cell.x]
                                           : TILE_WALL;
}

static inline bool temple_map_can_reach(const TempleMap *map, Cell cell) {
    return grid_contains(&map->grid, cell) && map->reachable[grid_index(&map->grid, cell)];
}

// These two are for a cell on the grid.
static inline int temple_map_room(const TempleMap *map, Cell cell) {
    return map->rooms[grid_index(&map->grid, cell)];
}

static inline int temple_map_wing(const TempleMap *map, Cell cell) {
    return map->wings[grid_index(&map->grid, cell)];
}
