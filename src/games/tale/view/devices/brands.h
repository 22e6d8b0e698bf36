// The flames that Mark and his echoes carry.
#pragma once

#include "games/tale/view/drawing.h"

void brands_add_lamps(Atmosphere *atmosphere, const Drawing *drawing);
// After everything solid, in a level that has a hearth.
void brands_draw(const Drawing *drawing);
