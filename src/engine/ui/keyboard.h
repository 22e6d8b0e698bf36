// The keyboard on the screen, with which a gamepad types into a field. Its letters are words.
#pragma once

#include "engine/ui/ui.h"

// While it is open it takes all of the frame's input, and leaves in its place what was typed.
void keyboard_work(Ui *ui);
// Over everything else.
void keyboard_draw(Ui *ui);
