// What stands on the island in numbers: trees, rocks, logs, grass and ferns.
#pragma once

#include "tale/view/ground.h"

typedef struct Flora Flora;

// Lasts until `arena` is released.
Flora *flora_new(Arena *arena);

void flora_draw_near(Flora *flora, const Drawing *drawing, const Ground *ground);
// The far trees, as billboards. After flora_draw_near, and after the sky.
void flora_draw_far(Flora *flora, const Drawing *drawing);
