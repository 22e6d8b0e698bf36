// Playing the draft over the editor, which waits beneath. Such a game leaves no score, save or
// replay, and its cutscenes are passed over.
#pragma once

#include "editor/screens/editor.h"

void playtest_begin(Editor *editor, bool from_cursor);
