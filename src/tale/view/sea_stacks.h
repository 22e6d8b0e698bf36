// Rocks that stand in the sea off the cove, beyond where Mark can wade.
#pragma once

#include "tale/view/drawing.h"
#include "tale/view/skyline.h"

void sea_stacks_draw(const Drawing *drawing, const Skyline *skyline);
