// Arrows over the cave's warning crystals, so that their colour need not be seen: up at a chasm,
// and down at a low passage.
#pragma once

#include "tale/view/drawing.h"

// After everything solid.
void cave_signs_draw(const Drawing *drawing);
