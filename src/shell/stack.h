// The stack of screens, for a screen that opens others or has to find one.
#pragma once

#include "shell/app.h"

// Pushes a screen, and gives its zeroed bytes for the caller to fill in.
void *stack_push(App *app, const Screen *screen);
// Of the screen that is on top. It is released when that screen has been left.
Arena *stack_top_arena(App *app);
// The bytes of the lowest such screen; NULL if there is none.
void *stack_find(const App *app, const Screen *screen);
// Closes whatever covers the screen that owns these bytes.
void stack_pop_to(App *app, const void *own);
