// The page that asks for a name to save under, and in a browser passes the map on.
#pragma once

#include "editor/screens/editor.h"

void save_page_open(Editor *editor);
// Grants any request once the draft is saved.
void save_or_ask_for_name(Editor *editor);
