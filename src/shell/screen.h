// One screen. It has `size` zeroed bytes of its own, and an arena, for as long as it is on the
// stack.
#pragma once

#include "engine/core/arena.h"

#include <stdbool.h>

typedef struct App App;

typedef struct {
    const char *name;
    size_t size;
    // Draws a frame and acts on its input. Once it has changed the stack or the session, it
    // returns.
    void (*show)(App *app, void *own);
    void (*open)(App *app, void *own, Arena *arena); // may be NULL
    // Called when the window is to close, wherever the screen is in the stack. It may object, and
    // then asks the player itself. May be NULL.
    bool (*objects_to_closing)(App *app, void *own);
} Screen;
