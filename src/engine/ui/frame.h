// The beginning and the end of the interface's frame. Every widget goes between them.
#pragma once

#include "engine/ui/ui.h"

// Takes a copy of the input, and adds what the pad, the keypad and fingers stand for.
void ui_begin(Ui *ui, const Frame *frame);
// Draws what the pad and the thumbs need over every screen.
void ui_end(Ui *ui);
