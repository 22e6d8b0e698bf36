// Lengths of chain and rope, for the devices that hang by them.
#pragma once

#include "games/tale/view/drawing.h"

// `shape` is SHAPE_CHAIN or SHAPE_ROPE. Its middle hangs `sag` metres under the straight line.
void cord_draw(const Drawing *drawing, ShapeId shape, Vec3 from, Vec3 to, float sag);
