// The panel at the left: the tools, and all that they can lay down.
#pragma once

#include "editor/screens/editor.h"

#define PALETTE_STEP 40.0f // from one of its squares to the next

// Gives the bottom of its last row of squares.
float palette_work(Editor *editor, Rect panel);
// Takes up what comes before (-1) or after (1) what is in hand.
void palette_step(Editor *editor, int way);
