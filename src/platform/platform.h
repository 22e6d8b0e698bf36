// A window with an OpenGL ES 3.0 context, its input, and the loop that calls the game.
#pragma once

#include "core/file.h"
#include "core/maths.h"

// Named by their place on a US keyboard, whatever is printed on them.
typedef enum {
    KEY_W,
    KEY_A,
    KEY_S,
    KEY_D,
    KEY_C,
    KEY_E,
    KEY_H,
    KEY_R,
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_SPACE,
    KEY_SHIFT,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_F3,
    KEY_F11,
    KEY_MOUSE_LEFT,
    KEY_MOUSE_RIGHT,
    KEY_COUNT,
} Key;

// What has happened since the frame before.
typedef struct {
    float seconds;
    int width, height; // pixels
    bool held[KEY_COUNT];
    bool pressed[KEY_COUNT]; // even if it was let go again
    Vec2 pointer;            // pixels from the top left
    bool pointer_moved;
    Vec2 motion;          // of a captured mouse, in its own counts
    Vec2 motion_to_click; // the part of it that came before the left button went down
    bool lost_focus;
} Frame;

typedef struct Platform Platform;

// An offscreen window needs no display. It closes when `arena` is released.
Platform *platform_open(Arena *arena, int width, int height, bool offscreen, Error *error);

// Calls `frame` and shows what it drew, until it returns false or the window is closed.
void platform_run(Platform *platform, bool (*frame)(void *context, const Frame *), void *context);

void platform_set_title(Platform *platform, const char *title);
void platform_capture_mouse(Platform *platform, bool captured);
void platform_toggle_full_screen(Platform *platform);

// From an arbitrary start.
double platform_seconds(void);
// The folder that holds data/ and fonts/, found from where the program is.
Path platform_share_folder(void);
