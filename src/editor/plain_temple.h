// A plain temple as the text of a level, whether or not it can be won.
#pragma once

#include "editor/draft.h"

// Adds its comments, statements and tuning. It always has a start and a Balm, which are in the
// first cell if the draft lacks them. `arena` is for scratch.
void plain_temple_write_level(Buffer *level, Arena *arena, const Draft *draft);
