// The ways into the editor.
#pragma once

#include "tools/scenes/scenes.h"

extern const Scene EDITOR_SCENES[];

// Opens it over the screen that is showing, on a file that need not exist yet; or on a new map, if
// `path` is NULL.
void editor_start(App *app, const char *path);
// The same on a copy of a file that has come in from outside.
void editor_start_on_drop(App *app, const char *path);

// Whether a crash has left any.
bool editor_has_unsaved_work(const App *app);
