// Settings, for both games, in pages. A change applies at once, and is saved as soon as it is
// complete.
#pragma once

#include "engine/render/renderer.h"
#include "shell/stack.h"

// Before SCREEN_SETTINGS is pushed. It shakes the pad, and shows the quality that is being drawn.
void settings_give(Stack *stack, Platform *platform, const Renderer *renderer);
