// Texts that exist in English outside data/words, as the player reads them. Each result lasts until
// the frame ends.
#pragma once

#include "engine/ui/ui.h"

// What an Error or a Problem says, line by line. The code words these in English, for the command
// line; the screen shows the text of data/words/messages.txt that has the same wording, with the
// same values. A message that has none there is shown as it is.
Text ui_message(Ui *ui, Text english);

// A paragraph of the story, a line of the credits, a tuning note, or a shipped level's title or
// tip. The key of its translation is made from every letter of it, so one that a mod has changed is
// shown as it is. Never for what a player has written.
Text ui_prose(Ui *ui, Text english);

// The game's own English for a key, for a name that is stored and so must not depend on the
// language.
Text ui_english(Ui *ui, const char *key);
// The way back, among the keys "GROUP.NAME". Any other name is shown as it is.
Text ui_stored_name(Ui *ui, const char *group, Text name);
