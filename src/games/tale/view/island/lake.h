// The ice of an island's lake.
#pragma once

#include "games/tale/view/drawing.h"

// Lasts until `arena` is released.
Mesh *lake_build(Arena *arena, const Island *island);
void lake_draw(const Drawing *drawing, Mesh *lake);
