// The bar along the top, and the strips above and below the plan; it also works the palette.
#pragma once

#include "editor/screens/palette.h"

typedef struct {
    Rect bar, palette, strip, plan, status, side;
} Layout;

void panels_work(Editor *editor, const Layout *layout);
