// The running program: it owns the devices and each part of the shell. Only its loop and the
// commands know it; a screen gets the Shell.
#pragma once

#include "engine/audio/music.h"
#include "engine/ui/transition.h"
#include "shell/cues.h"
#include "shell/shell.h"
#include "shell/window.h"

typedef struct {
    Options options;
    Window *window;
    Ui *ui;
    Devices devices;
    Cues *cues;
    Music *music;
    Error *error; // once this is set, the program ends

    Notice *notice;
    Profile *profile;
    Runs *runs;
    Stack *stack;
    Shell *shell;
    struct Trace *trace; // NULL unless it was asked for

    // The loop's own.
    Transition transition;
    bool has_mouse;
    bool was_editing;    // when the browser took the graphics away
    float still_seconds; // for which the game has been paused and left alone
} App;

// Lasts until `arena` is released. An offscreen app makes no sound, and has a folder of its own in
// place of the player's.
App *app_open(Arena *arena, const Options *options, bool offscreen, Error *error);
// An offscreen app whose sound can be taken from audio_mix.
App *app_open_overheard(Arena *arena, const Options *options, Error *error);
// Gives the screens that work on a device their device. It opens with that done; a new renderer
// calls for it again.
void app_give_devices(App *app);
