// The flame that Mark carries. His hands are full, so its brand is lashed to the barrel.
#pragma once

#include "games/tale/view/hands.h"

void brand_add_lamp(const Hands *hands, const Drawing *drawing, Atmosphere *atmosphere);
// After everything solid.
void brand_draw(const Hands *hands, const Drawing *drawing);
