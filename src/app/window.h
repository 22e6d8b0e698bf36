// What anything that draws needs: a window, a renderer and the widgets.
#pragma once

#include "app/options.h"
#include "ui/devices.h"

typedef struct {
    Platform *platform;
    Renderer *renderer;
    Ui ui;
    Arena *arena;    // that it lives in
    Arena *reloaded; // the texts of the latest reload of the mods; NULL before one
} Window;

// Lasts until `arena` is released.
Window *window_open(Arena *arena, const Options *options, bool offscreen, Error *error);

// Drawing goes between these two.
void window_begin_frame(Window *window, const Frame *frame);
void window_end_frame(Window *window);
