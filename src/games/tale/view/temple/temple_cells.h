// The walls, floor and ceiling of each cell, lit once and kept while Mark is near. However large
// the map, only the cells around him take memory.
#pragma once

#include "engine/model/model.h"
#include "games/tale/view/temple/temple_light.h"
#include "games/tale/view/temple/temple_looks.h"

typedef struct {
    Fabric fabric;
    int columns, rows;
    Vertex vertices[16];
} Panel;

enum {
    STAIR_STEPS = 6,
    CELL_PANELS = 2 * STAIR_STEPS + 1 + 5 * GRID_SIDES, // at most: stairs, a ceiling and walls
    TEMPLE_VIEW_CELLS = 13,
    CELLS_KEPT = 2 * TEMPLE_VIEW_CELLS + 4
};

typedef struct {
    bool built, balm_was_there;
    Cell cell;
    Vec3 light;                    // in its middle, for whatever stands there
    Vec3 corner_light[GRID_SIDES]; // in the order of GRID_STEPS' diagonals
    int panel_count;
    Panel panels[CELL_PANELS];
    int last_seen; // for the caller
} BuiltCell;

typedef struct {
    BuiltCell cells[CELLS_KEPT][CELLS_KEPT];
} TempleCells;

// Good until a cell CELLS_KEPT away is asked for.
BuiltCell *temple_cells_get(TempleCells *cells, const Temple *temple, Cell cell,
                            bool balm_is_there);
