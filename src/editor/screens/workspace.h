// The plan between its panels, and what the pointer does there.
#pragma once

#include "editor/screens/editor.h"

// Draws it all, and acts on the pointer unless the chrome ignores it.
void workspace_draw(Editor *editor);
