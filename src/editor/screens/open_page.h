// Opening a map: from the page that lists them, from a file, or from a drop.
#pragma once

#include "editor/screens/editor.h"

void open_page_open(Editor *editor);
// Unless `is_home`, the editor gets a copy, to be saved among the player's maps.
void open_file(Editor *editor, const char *path, bool is_home);
// What has been dropped in this frame: a copy of one map, or else a new pack to choose from.
void open_dropped(Editor *editor);
