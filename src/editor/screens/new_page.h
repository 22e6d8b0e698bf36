// The page that begins a map.
#pragma once

#include "editor/screens/editor.h"

void new_page_open(Editor *editor);
