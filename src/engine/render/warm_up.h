// A driver compiles a program again for each way in which it is used, and not until then. So every
// way is tried once, with a triangle of no size, before play needs it.
// The mapped programs are not: only a mod uses them, and in too many ways.
#pragma once

#include "engine/render/gl.h"

// With the world's target bound.
void warm_up(Renderer *renderer);
