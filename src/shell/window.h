// What anything that draws needs: a window, a renderer and the widgets.
#pragma once

#include "engine/store/settings.h"
#include "engine/ui/devices.h"
#include "shell/auto_quality.h"
#include "shell/governor.h"
#include "shell/languages.h"
#include "shell/options.h"
#include "shell/overlay.h"

typedef struct {
    Platform *platform;
    Renderer *renderer; // NULL while it has stopped drawing
    Quality quality;    // the one last asked of the renderer
    Arena drawing;      // of the renderer and the canvas
    Ui ui;
    Languages languages;
    Overlay overlay;
    Governor governor;
    AutoQuality auto_quality;
    bool is_full_screen;   // as of the end of the last frame
    int picture;           // the setting of quality, as it was last seen; -1 before that
    bool is_quality_given; // on the command line, in place of that setting
} Window;

// Lasts until `arena` is released.
Window *window_open(Arena *arena, const Options *options, bool offscreen, Error *error);

// Give up the renderer and the canvas, and make new ones. It opens with them.
void window_stop_drawing(Window *window);
bool window_start_drawing(Window *window, Error *error);

// Drawing goes between these two.
void window_begin_frame(Window *window, const Frame *frame);
void window_end_frame(Window *window);

typedef enum {
    ACTIVITY_STILL, // the picture would not change until the player did something
    ACTIVITY_MENU,
    ACTIVITY_PLAY,
} Activity;

// Between frames: makes the picture, the pace and the language what the settings say. A quality
// that was given on the command line holds until the setting is changed.
void window_follow_settings(Window *window, const Settings *settings, Activity activity,
                            Error *error);
