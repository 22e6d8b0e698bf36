// Finding a cell or a name that is free.
#pragma once

#include "editor/draft.h"

// The open cell nearest to this one, outside `avoided`; itself if there is none.
Cell vacant_cell(const Draft *draft, Cell near, Area avoided);
// `stem`, and a number that makes it a name that the level does not have.
Path vacant_name(const Draft *draft, const char *stem);
// The same, less any number that `stem` ends in. `taken` has more names' keys, and may be NULL.
Path vacant_name_among(const Outline *outline, const Buffer *taken, Text stem);
