// The texts that the player reads. Each result lasts until the frame ends, and ends in a zero.
//
// In a text, {ACTION} stands for the key that is bound to that action on the device in use, {1}
// and {2} for values, and a key's own name, like {Pad South}, for what is printed on it. While a
// pad is in use, a text KEY.pad takes the place of KEY, and under fingers KEY.touch does. An
// action is then the name of its button on the screen, and naming it makes that button appear.
//
// {1|a coin|# coins} is the form that suits the number {1}, which # stands for.
#pragma once

#include "engine/ui/ui.h"

enum { UI_MOST_VALUES = 6 };

bool ui_has_word(const Ui *ui, const char *key);
// A missing key is reported on standard error.
Text ui_word(Ui *ui, const char *key);
// The key "GROUP.NAME".
Text ui_word_in(Ui *ui, const char *group, const char *name);
Text ui_phrase(Ui *ui, const char *key, Text first, Text second);
// The same for a text itself, and any number of values.
Text ui_fill_in(Ui *ui, Text pattern, const Text *values, int count);

// What is printed on a key, or on a button of the pad in use.
Text ui_key_label(Ui *ui, Key key);

Text ui_copy(Ui *ui, Text text);
Text ui_print(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
Text ui_number(Ui *ui, int number);
// With the language's point or comma; `places` is -1 for as many as it needs.
Text ui_decimal(Ui *ui, float number, int places);
// Like 3:07, or 1:03:07.
Text ui_clock(Ui *ui, int seconds);
// In local time, from seconds since 1970.
Text ui_date(Ui *ui, uint64_t date);
