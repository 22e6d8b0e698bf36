// On a phone the editor has a rail of six buttons, and one of its panels at a time in a drawer.
#pragma once

#include "editor/screens/editor.h"

// What they leave for the plan.
Rect phone_panels_plan(const Editor *editor);
void phone_panels_work(Editor *editor);
