// The last lines of a map or a level may hold its proof, each as `#proof LETTERS`.
#pragma once

#include "engine/core/text.h"

// Takes them off the end of `map`, and gives them. They are empty if there are none.
Text proof_lines_cut(Text *map);
// The letters of all those lines, in `arena`.
Text proof_lines_letters(Arena *arena, Text lines);
// Adds the lines for these letters to a text, after ending its last line.
void proof_lines_write(Buffer *text, Text letters);
