// A replay, with pause, speed, a timeline and a free camera.
#pragma once

#include "engine/render/renderer.h"
#include "shell/stack.h"

// Before SCREEN_VIEWER is pushed. It keeps the picture clear of its bar.
void viewer_give(Stack *stack, Renderer *renderer);
