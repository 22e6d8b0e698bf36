// A page that asks for one text, of any length.
#pragma once

#include "editor/screens/editor.h"

typedef struct {
    Text title, note, text; // they are copied; `text` is offered, and typing replaces it
    const char *key;        // copied too, for `take`
    // Gives NULL once it has changed the draft; or the key of the words that say why it will not.
    const char *(*take)(Editor *editor, const char *key, Text text);
} Prompt;

void prompt_page_open(Editor *editor, Prompt prompt);
