// The page that offers work which an earlier editor left unsaved.
#pragma once

#include "editor/screens/editor.h"

// Only over an editor that has no unsaved work of its own.
void recover_page_open(Editor *editor);
