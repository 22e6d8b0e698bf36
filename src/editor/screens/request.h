// Doing what waited for unsaved work to be saved or given up.
#pragma once

#include "editor/screens/editor.h"

// Closes every page too, even if nothing waits.
void request_grant(Editor *editor);
// Writes the draft by way of `save`, which is one of home.h's. If that works, `home` becomes the
// editor's and the request is granted. A failure is reported.
HomeOutcome request_save(Editor *editor, Home home, HomeOutcome (*save)(Home *, Bytes, Error *));
