// The page that lists every shortcut.
#pragma once

#include "editor/screens/editor.h"

void help_page_open(Editor *editor);
