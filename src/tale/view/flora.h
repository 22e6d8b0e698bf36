// What stands on the island in numbers: trees, rocks, logs, grass and ferns.
#pragma once

#include "tale/view/ground.h"

typedef struct Flora Flora;

// Lasts until `arena` is released.
Flora *flora_new(Arena *arena);

void flora_draw(Flora *flora, const Drawing *drawing, const Ground *ground);
