// Saving in a file, and the page that asks first if it holds something that the editor has not
// seen.
#pragma once

#include "editor/screens/editor.h"

// Grants any request once the draft is saved.
void save_or_ask_to_replace(Editor *editor, const Home *home);
