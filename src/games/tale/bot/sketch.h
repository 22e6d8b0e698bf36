// The casual bot's picture of a temple: the cells that it has seen, and the ways out of them.
#pragma once

#include "engine/maze/paths.h"
#include "games/tale/rules/state.h"

typedef struct {
    Grid grid;  // solid wherever it does not know of a floor
    bool *seen; // for each cell; an open one that is not seen is still to be explored
    PathField field;
    Cell goal;
    Cell planned_in; // where Mark was when `field` was filled
} Sketch;

// Its arrays live in `arena`, and it borrows the ledges of `truth`.
Sketch sketch_new(Arena *arena, const Grid *truth);
// Adds what is in the picture now.
void sketch_look(Sketch *sketch, const Grid *truth, const Mark *mark, const Place *place);
bool sketch_has_seen(const Sketch *sketch, Cell cell);

// The nearest seen cell with this tile, within a walk of `reach` cells. False if there is none.
bool sketch_find(Sketch *sketch, const TempleMap *map, Cell from, Tile tile, int reach,
                 Cell *found);
// The nearest cell that is still to be explored. With a `lure`, the one that seems the shortest way
// to that. False if there is none.
bool sketch_frontier(Sketch *sketch, Cell from, const Cell *lure, Cell *found);
// The neighbour to step into on the shortest known way.
Cell sketch_next(Sketch *sketch, Cell from, Cell goal);
