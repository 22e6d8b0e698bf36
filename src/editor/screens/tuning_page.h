// The game's tuning numbers, and the map's own values for them.
#pragma once

#include "editor/screens/editor.h"

void tuning_page_open(Editor *editor);
