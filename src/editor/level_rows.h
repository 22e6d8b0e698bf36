// A level's rows of cells, into a draft and back into its text.
#pragma once

#include "editor/draft.h"

// As draft_read.
bool level_rows_read(Draft *draft, Text text, const char *name, Error *error);
// Adds the level's text. A row that has not changed stays as it was written.
void level_rows_write(const Draft *draft, Buffer *text);
