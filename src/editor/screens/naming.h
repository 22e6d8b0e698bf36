// What the editor calls a level's things, settings and values. Each lasts for the frame. Where
// data/words has no text for one, it goes by its word in the level's file.
#pragma once

#include "editor/level_check.h"
#include "editor/screens/chrome.h"

// The text GROUP.NAME, or else NAME.
Text naming_in(Ui *ui, const char *group, Text name);
Text naming_kind(Ui *ui, const Form *form);
Tip naming_kind_tip(Ui *ui, const Form *form);
// "" is the thing's second word.
Text naming_setting(Ui *ui, const Form *form, const char *key);
// Empty for one whose name says enough.
Text naming_setting_tip(Ui *ui, const Form *form, const char *key);
// `form` may be NULL.
Text naming_output(Ui *ui, const Form *form, Text output);
// A text in quotes, or the one that a key stands for.
Text naming_words(Ui *ui, Word word);
// Its name; or what it says, if it is a goal, a hint or a landmark.
Text naming_thing(Ui *ui, const Thing *thing);
Text naming_note(Ui *ui, const Draft *draft, const LevelNote *note);
