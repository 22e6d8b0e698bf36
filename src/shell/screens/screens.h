// The shared screens that need nothing but to be pushed.
#pragma once

#include "shell/screen.h"

extern const Screen SCREEN_TITLE, SCREEN_SETTINGS, SCREEN_CREDITS, SCREEN_PAUSE, SCREEN_SCORES,
    SCREEN_NEW_SCORE, SCREEN_SAVE, SCREEN_LOAD, SCREEN_REPLAYS, SCREEN_VIEWER, SCREEN_RESUME;
