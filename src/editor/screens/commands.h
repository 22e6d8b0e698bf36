// What each action does.
#pragma once

#include "editor/screens/actions.h"

void command_do(Editor *editor, int action);
// Does what was clicked or typed in this frame.
void command_do_asked(Editor *editor);
