// When a click opens a dialog, the second click of a double one must not answer it.
#pragma once

#include "engine/ui/ui.h"

typedef struct {
    Vec2 pointer;    // pixels
    float time_left; // seconds in which a click there is still part of it
} DoubleClick;

// As the dialog opens, before the frame's input is swallowed.
DoubleClick double_click_begin(const Ui *ui);
// In each of its frames, before its widgets.
void double_click_ignore(DoubleClick *click, Ui *ui);
