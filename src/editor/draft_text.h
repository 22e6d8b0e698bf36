// A draft as the text of a map. Its header's lines stay as they were written, but for those that
// are set here.
#pragma once

#include "editor/draft.h"

// Reads any map whose cells can be told, whether or not it can be won, and clears the draft's
// undo history. On failure the draft is as it was. Messages call the map `name`.
// A temple's level is read whatever its mistakes, and a level on other ground is refused.
bool draft_read(Draft *draft, Text text, const char *name, Error *error);
bool draft_can_read(Text text, const char *name, Error *error);

// In place of what `text` held. A .lay that has gained what a .lay cannot hold is written in
// numbers.
void draft_write(const Draft *draft, Buffer *text);
// Adds the rows of one part of a temple, with a wall all round.
void draft_write_walled(const Draft *draft, Area area, Buffer *text);

// In a level, a key is a tuning number's name, or a setting of its `level` statement.
//
// Each is empty if the header has none, and lasts until the header changes or `arena` is released.
Text draft_value(const Draft *draft, const char *key); // a word or a number
Text draft_words(const Draft *draft, Arena *arena, const char *key);
Text draft_title(const Draft *draft, Arena *arena);
Text draft_tip(const Draft *draft, Arena *arena); // the first comment

// Each joins the open step, and an empty text takes the line away.
void draft_set_value(Draft *draft, const char *key, Text value);
// False if it looks so much like a row of cells that the map could not be read again.
bool draft_set_tip(Draft *draft, Text tip);
