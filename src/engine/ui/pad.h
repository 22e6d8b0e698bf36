// The gamepad outside play. It arrives as the keys and the mouse that screens already know.
#pragma once

#include "engine/ui/ui.h"

// Notes which device is in use, and adds to the frame what the pad stands for. Pulling out the pad
// in use counts as losing the focus.
void pad_translate(Ui *ui);
void pad_draw_pointer(Ui *ui);
