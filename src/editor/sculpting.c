#include "editor/sculpting.h"

#include "editor/placing.h"

#include <stdlib.h>

static const float STEEPEST = 2;       // metres a cell
static const float LOWEST_ROOF = 1.1f; // over its floor

static CellHeights heights_at(const Draft *draft, Cell cell) {
    return relief_at(draft_outline(draft)->relief, cell).heights;
}

bool sculpting_are_alike(const Draft *draft, Brush brush, Cell a, Cell b) {
    Relief relief = draft_outline(draft)->relief;
    return draft_is_open(draft, a) == draft_is_open(draft, b) &&
           (brush == BRUSH_LOOK ? relief_at(relief, a).look == relief_at(relief, b).look
                                : relief_floors_match(heights_at(draft, a), heights_at(draft, b)));
}

static void carve(CellRelief *cell, Chisel chisel) {
    float top = cell->heights.floor + cell->heights.rise;
    if (chisel.brush == BRUSH_LOOK) {
        cell->look = chisel.erases ? LOOK_MAZE : chisel.look;
    } else if (chisel.brush == BRUSH_CEILING) {
        cell->heights.ceiling = chisel.erases ? glm_max(top, 0) + TEMPLE_CEILING
                                              : top + glm_max(chisel.metres, LOWEST_ROOF);
    } else {
        float height = chisel.brush == BRUSH_PIT ? -chisel.metres : chisel.metres;
        relief_lay_floor(cell, (CellHeights){chisel.erases ? 0 : height});
    }
}

void sculpting_paint(Draft *draft, Chisel chisel, const Cell *cells, int count) {
    if (count == 0 || (chisel.erases && !draft->is_level)) {
        return;
    }
    Arena scratch = {0};
    draft_make_level(draft);
    Relief relief = relief_copy(&scratch, draft_outline(draft)->relief);
    for (int i = 0; i < count; i++) {
        CellRelief *cell = relief_cell(relief, cells[i]);
        if (cell) {
            carve(cell, chisel);
        }
    }
    things_set_relief(draft, relief);
    arena_release(&scratch);
}

// The height at which one leaves `cell` by that side.
static float height_beyond(const Draft *draft, Cell cell, int side) {
    Cell next = cell_add(cell, GRID_STEPS[side]);
    CellHeights heights = heights_at(draft, draft_is_open(draft, next) ? next : cell);
    return heights.floor + (heights.side == (side + 2) % GRID_SIDES ? heights.rise : 0);
}

// A click alone climbs to the highest floor beside it.
static int side_to_climb(const Draft *draft, Cell from, Cell to) {
    int side = side_toward(from, to);
    for (int other = 1; other < GRID_SIDES && cell_equals(from, to); other++) {
        side = height_beyond(draft, from, other) > height_beyond(draft, from, side) ? other : side;
    }
    return side;
}

void sculpting_climb(Draft *draft, Chisel chisel, Cell from, Cell to) {
    draft_make_level(draft);
    int side = side_to_climb(draft, from, to);
    float bottom = height_beyond(draft, from, (side + 2) % GRID_SIDES);
    float top = height_beyond(draft, to, side);
    Area area = area_between(from, to);
    Cell foot = top < bottom ? to : from;
    float flights = (float)(GRID_STEPS[side].x ? area.size.x : area.size.y);
    float climb = fabsf(top - bottom) > 0.1f ? fabsf(top - bottom) : chisel.metres;
    CellHeights flight = {glm_min(bottom, top), 0, glm_min(climb / flights, STEEPEST),
                          top < bottom ? (side + 2) % GRID_SIDES : side,
                          chisel.brush == BRUSH_RAMP};
    Arena scratch = {0};
    Relief relief = relief_copy(&scratch, draft_outline(draft)->relief);
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        Cell at = area_cell(area, i);
        CellHeights heights = flight;
        heights.floor +=
            flight.rise * (float)abs(GRID_STEPS[side].x ? at.x - foot.x : at.y - foot.y);
        if (relief_cell(relief, at) && heights.floor < RELIEF_HIGHEST) {
            relief_lay_floor(relief_cell(relief, at), heights);
        }
    }
    things_set_relief(draft, relief);
    arena_release(&scratch);
}

Vec2 brush_range(Brush brush) {
    static const Vec2 RANGES[BRUSH_COUNT] = {[BRUSH_FLOOR] = {{-RELIEF_HIGHEST, RELIEF_HIGHEST}},
                                             {{0.5f, RELIEF_HIGHEST}},
                                             {{1.5f, 20}},
                                             {{0.5f, 20}},
                                             {{0.5f, 20}}};
    return RANGES[brush];
}
