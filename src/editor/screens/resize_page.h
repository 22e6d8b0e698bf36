// The page that changes the map's size.
#pragma once

#include "editor/screens/editor.h"

void resize_page_open(Editor *editor);
