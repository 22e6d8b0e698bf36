// What the desktop's and the browser's input share. Nothing outside the folder includes this.
#pragma once

#include "platform/platform.h"

// Forgets all but what stays as it is from one frame to the next.
void frame_renew(Frame *frame);
void frame_set_key(Frame *frame, Key key, bool down);

// Each platform gives this: platform_key_name for a key below KEY_MOUSE_LEFT.
const char *keyboard_key_name(Key key);
