// What stands on the island in numbers: trees, rocks, logs, grass and ferns.
#pragma once

#include "games/tale/view/island/ground.h"

typedef struct Flora Flora;

// Lasts until `arena` is released.
Flora *flora_new(Arena *arena);

void flora_draw_near(Flora *flora, const Drawing *drawing, const Ground *ground,
                     const Skyline *skyline);
// The far trees. After the near ones, and after the ground that hides their feet.
void flora_draw_far(Flora *flora, const Drawing *drawing, const Skyline *skyline);
