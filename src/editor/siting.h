// Where a new thing goes, in the words of its statement: a cell, an area, a path or a way.
#pragma once

#include "editor/things.h"

// Adds them to `line`, for a drag between two places. A pool's bed is dug, and a fugitive's
// treasure added, in the draft's open step.
void siting_write(Buffer *line, Draft *draft, const Form *form, Vec2 from, Vec2 to);
