// The crags that a level sets, and the trunk over the cove's gully.
#pragma once

#include "games/tale/view/drawing.h"
#include "games/tale/view/island/skyline.h"

typedef struct CragShapes CragShapes;

// Borrows both, and lasts until `arena` is released.
CragShapes *crags_new(Arena *arena, const Island *island, const Assets *assets);
void crags_add_to_skyline(Skyline *skyline, const Island *island);
void crags_draw(const CragShapes *crags, const Drawing *drawing, const Skyline *skyline);
