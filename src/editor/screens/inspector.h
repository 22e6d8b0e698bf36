// The chosen thing's name, wires and settings, in the panel at the right.
#pragma once

#include "editor/screens/editor.h"

// There must be a chosen thing.
void inspector_work(Editor *editor, Rect room);
// Switches the chosen thing on or off in the preview, and looks at what it moves.
void inspector_try(Editor *editor);
// Chooses it, and brings the plan and the preview to it.
void inspector_visit(Editor *editor, int thing);
