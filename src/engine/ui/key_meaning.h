// Keys that count as another key: those of the keypad, and those that a layout has moved.
#pragma once

#include "engine/ui/actions.h"

// Adds to a frame the arrows, Home, End, Page Up, Page Down and Delete that are printed on the
// keypad, whatever Num Lock says. A key that has typed a digit, or is bound to an action, is not
// translated.
void keypad_translate(const Bindings *bindings, Frame *frame);

// For shortcuts: the key that has the same letter, plus, minus or 0 on a US keyboard. Plus is
// KEY_EQUALS. A key with anything else on it is itself.
Key key_as_printed(Key key);
// The other way: where this keyboard has it.
Key key_that_prints(Key us_key);
