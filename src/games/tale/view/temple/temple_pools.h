// What is around a pool of moss on the temple's floor. A cell without one draws nothing.
#pragma once

#include "games/tale/view/drawing.h"

void pool_draw_fringe(const Drawing *drawing, Cell cell);
// The light in the air above it, and its spores; after everything solid.
void pool_draw_spores(const Drawing *drawing, Cell cell);
// Those of the lights that the level has placed.
void pool_draw_shafts(const Drawing *drawing);
