// The texts that the player reads. Each result lasts until the frame ends, and ends in a zero.
//
// In a text, {ACTION} stands for the key that is bound to that action on the device in use, {1}
// and {2} for values, and a key's own name, like {Pad South}, for what is printed on it. While a
// pad is in use, a text KEY.pad takes the place of KEY.
#pragma once

#include "engine/ui/ui.h"

// Reads every file of data/words into `arena`. A mod need give only the texts that it changes.
bool ui_load_words(Ui *ui, Arena *arena, const Data *data, Error *error);

// A missing key is reported on standard error.
Text ui_word(Ui *ui, const char *key);
// The key "GROUP.NAME".
Text ui_word_in(Ui *ui, const char *group, const char *name);
Text ui_phrase(Ui *ui, const char *key, Text first, Text second);
// The same for a text that did not come from the file of words.
Text ui_fill_in(Ui *ui, Text pattern, Text first, Text second);

// What is printed on a key, or on a button of the pad in use.
Text ui_key_label(Ui *ui, Key key);

Text ui_copy(Ui *ui, Text text);
Text ui_print(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
Text ui_number(Ui *ui, int number);
// Like 3:07, or 1:03:07.
Text ui_clock(Ui *ui, int seconds);
// In local time, from seconds since 1970.
Text ui_date(Ui *ui, uint64_t date);
