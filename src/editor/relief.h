// A temple's heights and looks, cell by cell, and the statements that give them.
#pragma once

#include "editor/thing.h"
#include "games/tale/rules/ground/temple.h"

typedef struct {
    CellHeights heights;
    LookId look;
} CellRelief;

typedef struct {
    Cell size;
    CellRelief *cells; // row by row
} Relief;

#define RELIEF_PLAIN ((CellRelief){{0, TEMPLE_CEILING}, LOOK_MAZE})
#define RELIEF_HIGHEST 40.0f // metres that a floor may be painted above and below 0

extern const char *const LOOK_NAMES[TEMPLE_LOOKS];

// What these things make of plain ground. It lives in `arena`.
Relief relief_of(Arena *arena, Cell size, const Thing *things, int count);
Relief relief_copy(Arena *arena, Relief relief);

// NULL beyond its edge.
static inline CellRelief *relief_cell(Relief relief, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < relief.size.x && cell.y < relief.size.y
               ? &relief.cells[cell.y * relief.size.x + cell.x]
               : NULL;
}

static inline CellRelief relief_at(Relief relief, Cell cell) {
    const CellRelief *found = relief_cell(relief, cell);
    return found ? *found : RELIEF_PLAIN;
}

bool relief_floors_match(CellHeights a, CellHeights b);
// A ceiling that was only as high as the old floor needed follows the new one.
void relief_lay_floor(CellRelief *cell, CellHeights floor);

// Makes the level, whose text is `whole`, have the `wanted` relief. Statements that were typed stay
// as they are; what differs from them is written anew below, in as few rectangles as it finds.
void relief_patch(Patches *patches, Text whole, LevelText text, const Thing *things, Relief wanted);
