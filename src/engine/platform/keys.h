// What the desktop's and the browser's keys share. Nothing outside the folder includes this.
#pragma once

#include "engine/platform/platform.h"

// Each platform gives this: platform_key_name for a key below KEY_MOUSE_LEFT.
const char *keyboard_key_name(Key key);
