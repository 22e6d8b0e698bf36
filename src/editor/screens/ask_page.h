// Steps that would lose unsaved work, and the page that asks about it first.
#pragma once

#include "editor/screens/editor.h"

void ask_before(Editor *editor, RequestKind kind);
// A map whose `home` has no path is to be saved under a new name, such as `name`.
void ask_before_loading(Editor *editor, Text map, Home home, const char *name);
