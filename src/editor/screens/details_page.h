// The page that fills in the map's header.
#pragma once

#include "editor/screens/editor.h"

void details_page_open(Editor *editor);
