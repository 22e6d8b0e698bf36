// The texts that a level names.
#pragma once

#include "engine/ui/words.h"
#include "games/tale/rules/level/level.h"

// A level's own text is shown just as it was written.
static inline Text level_words(Ui *ui, Words words) {
    return words.is_own ? text_of(words.text) : ui_word(ui, words.text);
}
