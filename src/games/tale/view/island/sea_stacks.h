// Rocks that stand in the sea off the cove, beyond where Mark can wade.
#pragma once

#include "games/tale/view/drawing.h"
#include "games/tale/view/island/skyline.h"

void sea_stacks_draw(const Drawing *drawing, const Skyline *skyline);
