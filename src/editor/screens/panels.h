// The bar along the top, the palette at the left, and the strips above and below the plan.
#pragma once

#include "editor/screens/editor.h"

#define PALETTE_STEP 40.0f // from one of its squares to the next

typedef struct {
    Rect bar, palette, strip, plan, status, side;
} Layout;

void panels_work(Editor *editor, const Layout *layout);
