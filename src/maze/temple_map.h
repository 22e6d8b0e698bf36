// The temple notation: reading a map, and checking that it can be won.
#pragma once

#include "maze/grid.h"
#include "maze/map_text.h"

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
} TempleMap;

// False if `problems` gained an error. The map lives in `arena`, and borrows `source`.
bool temple_map_parse(TempleMap *map, Arena *arena, Text source, Problems *problems);

static inline Tile temple_map_tile(const TempleMap *map, Cell cell) {
    return grid_contains(&map->grid, cell) ? map->tiles[cell.y * map->grid.width + cell.x]
                                           : TILE_WALL;
}

static inline bool temple_map_can_reach(const TempleMap *map, Cell cell) {
    return grid_contains(&map->grid, cell) && map->reachable[grid_index(&map->grid, cell)];
}
