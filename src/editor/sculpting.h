// Painting a temple's heights and looks. It joins the draft's open step, and makes a plain temple a
// level if it changes anything.
#pragma once

#include "editor/things.h"

typedef enum {
    BRUSH_CELL,
    BRUSH_THING,
    BRUSH_FLOOR, // this and what follows sculpt
    BRUSH_PIT,
    BRUSH_CEILING,
    BRUSH_STAIRS,
    BRUSH_RAMP,
    BRUSH_LOOK,
    BRUSH_COUNT,
} Brush;

// The least and the most metres of one that has a height.
Vec2 brush_range(Brush brush);

typedef struct {
    Brush brush;
    float metres; // a floor's height, a pit's depth, a ceiling's over its floor, or a stair's climb
    LookId look;
    bool erases; // back to plain ground
} Chisel;

static inline bool brush_climbs(Brush brush) {
    return brush == BRUSH_STAIRS || brush == BRUSH_RAMP;
}

// Whether a fill takes the two cells for one patch.
bool sculpting_are_alike(const Draft *draft, Brush brush, Cell a, Cell b);
void sculpting_paint(Draft *draft, Chisel chisel, const Cell *cells, int count);
// A flight between two corners. It joins the floors at its two ends if they differ, and otherwise
// climbs from `from` toward `to`.
void sculpting_climb(Draft *draft, Chisel chisel, Cell from, Cell to);
