// Arrows of light at the cave's obstacles, so that the colour of their crystals need not be seen:
// up at a chasm, and down at a low passage.
#pragma once

#include "games/tale/view/drawing.h"

// After everything solid.
void cave_signs_draw(const Drawing *drawing);
// They drift the way that they point, which is 1 for up and -1 for down.
void cave_sign_draw(const Drawing *drawing, const Crossing *crossing, float way);
