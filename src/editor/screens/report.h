// The panel at the right: the preview, what the check has found, and how the bots have fared.
#pragma once

#include "editor/screens/editor.h"

void report_work(Editor *editor, Rect side);
// Without the preview, which cannot scroll.
void report_work_unpictured(Editor *editor, Rect side);
