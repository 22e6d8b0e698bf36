// The crags that a level sets, and the trunk over the cove's gully.
#pragma once

#include "games/tale/view/drawing.h"
#include "games/tale/view/island/skyline.h"

void crags_draw(const Drawing *drawing, const Skyline *skyline);
