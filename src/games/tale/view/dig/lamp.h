// The lamp that Mark carries in place of a gun.
#pragma once

#include "games/tale/view/drawing.h"

void lamp_add_light(Atmosphere *atmosphere, const Drawing *drawing);
// `lag` is the yaw and pitch by which his hand trails his view.
void lamp_draw(const Drawing *drawing, Vec2 lag);
