// What a level's own looks hang on its cells: creepers and vines where it is overgrown, and in an
// ossuary walls of bone, arches of ribs, and candles in each niche.
#pragma once

#include "games/tale/view/drawing.h"
#include "games/tale/view/temple/temple_cells.h"

// `cells` are those in sight, and `order` has the nearest first.
void dressing_draw(const Drawing *drawing, const BuiltCell *const *cells, const Ranked *order,
                   int count);
// After everything solid.
void dressing_draw_flames(const Drawing *drawing, Cell cell);
