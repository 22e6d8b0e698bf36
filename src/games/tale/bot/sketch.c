#include "games/tale/bot/sketch.h"

#include "games/tale/bot/senses.h"

#include <string.h>

enum { SIGHT_CELLS = 4, FIRST_REACH = 32 };
static const Cell NOWHERE = {-1, -1};

Sketch sketch_new(Arena *arena, const Grid *truth) {
    int cells = truth->width * truth->height;
    Grid grid = {truth->width, truth->height, ARENA_NEW(arena, bool, cells),
                 .ledges = truth->ledges};
    memset(grid.solid, true, (size_t)cells);
    return (Sketch){grid, ARENA_NEW(arena, bool, cells), path_field_new(arena, &grid), NOWHERE,
                    NOWHERE};
}

bool sketch_has_seen(const Sketch *sketch, Cell cell) {
    return sketch->seen[grid_index(&sketch->grid, cell)];
}

// A cell that is in sight shows which of its sides are open.
static void draw_cell(Sketch *sketch, const Grid *truth, Cell cell) {
    sketch->seen[grid_index(truth, cell)] = true;
    sketch->grid.solid[grid_index(truth, cell)] = false;
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell beside = cell_add(cell, GRID_STEPS[side]);
        if (!grid_is_solid(truth, beside)) {
            sketch->grid.solid[grid_index(truth, beside)] = false;
        }
    }
}

void sketch_look(Sketch *sketch, const Grid *truth, const Mark *mark, const Place *place) {
    Cell here = temple_cell_at(mark->feet);
    draw_cell(sketch, truth, here);
    for (int y = -SIGHT_CELLS; y <= SIGHT_CELLS; y++) {
        for (int x = -SIGHT_CELLS; x <= SIGHT_CELLS; x++) {
            Cell cell = cell_add(here, (Cell){x, y});
            if (!grid_is_solid(&sketch->grid, cell) && !sketch_has_seen(sketch, cell) &&
                senses_see(mark, place, vec3_raised(place_ground(place, temple_centre(cell)), 1.5f),
                           SIGHT_CELLS * TEMPLE_CELL)) {
                draw_cell(sketch, truth, cell);
            }
        }
    }
}

// Lists the cells within a walk of `reach`, for `reached_cell` to give.
static int spread(Sketch *sketch, Cell from, int reach) {
    path_field_search(&sketch->field, &sketch->grid,
                      (PathSearch){.origin = from, .outward = true, .reach = reach});
    sketch->planned_in = NOWHERE;
    return sketch->field.straight.tail + sketch->field.diagonal.tail;
}

static Cell reached_cell(const Sketch *sketch, int index) {
    const PathField *field = &sketch->field;
    int straight = field->straight.tail;
    return grid_cell(&sketch->grid, index < straight ? field->straight.cells[index]
                                                     : field->diagonal.cells[index - straight]);
}

bool sketch_find(Sketch *sketch, const TempleMap *map, Cell from, Tile tile, int reach,
                 Cell *found) {
    uint32_t least = PATH_UNREACHED;
    for (int i = spread(sketch, from, reach) - 1; i >= 0; i--) {
        Cell cell = reached_cell(sketch, i);
        if (sketch_has_seen(sketch, cell) && temple_map_tile(map, cell) == tile &&
            path_cost(&sketch->field, cell) < least) {
            least = path_cost(&sketch->field, cell);
            *found = cell;
        }
    }
    return least != PATH_UNREACHED;
}

static bool frontier_within(Sketch *sketch, Cell from, const Cell *lure, int reach, Cell *found) {
    float least = FLT_MAX;
    for (int i = spread(sketch, from, reach) - 1; i >= 0; i--) {
        Cell cell = reached_cell(sketch, i);
        float cells = (float)path_cost(&sketch->field, cell) / PATH_STEP;
        if (lure) {
            cells += flat_distance(temple_centre(cell), temple_centre(*lure)) / TEMPLE_CELL;
        }
        if (!sketch_has_seen(sketch, cell) && cells < least) {
            least = cells;
            *found = cell;
        }
    }
    return least != FLT_MAX;
}

// A short search nearly always does, and spares a large temple the whole one.
bool sketch_frontier(Sketch *sketch, Cell from, const Cell *lure, Cell *found) {
    return frontier_within(sketch, from, lure, FIRST_REACH, found) ||
           frontier_within(sketch, from, lure, 0, found);
}

Cell sketch_next(Sketch *sketch, Cell from, Cell goal) {
    if (!cell_equals(from, sketch->planned_in) || !cell_equals(goal, sketch->goal)) {
        path_field_search(&sketch->field, &sketch->grid,
                          (PathSearch){.origin = goal, .until = &from});
        sketch->planned_in = from;
        sketch->goal = goal;
    }
    return path_next(&sketch->field, &sketch->grid, from);
}
