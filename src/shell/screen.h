// One screen. It has `size` bytes of its own, and an arena, for as long as it is on the stack. They
// begin as zeroes, apart from what it has been given (see stack_given).
#pragma once

#include "engine/core/arena.h"

#include <stdbool.h>

typedef struct Shell Shell;

typedef struct {
    const char *name;
    size_t size;
    // Draws a frame and acts on its input. Once it has changed the stack or the session, it
    // returns.
    void (*show)(Shell *shell, void *own);
    void (*open)(Shell *shell, void *own, Arena *arena); // may be NULL
    // Called when the window is to close, wherever the screen is in the stack. It may object, and
    // then asks the player itself. May be NULL.
    bool (*objects_to_closing)(Shell *shell, void *own);
} Screen;
