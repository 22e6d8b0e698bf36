// The running program, as a screen sees it: the devices, and a handle on each part of the shell.
// Whatever needs only some of those parts takes them, and not this.
#pragma once

#include "engine/audio/music.h"
#include "engine/ui/transition.h"
#include "shell/runs.h"
#include "shell/stack.h"
#include "shell/window.h"

typedef enum {
    CUE_NIGHT_MOVE,
    CUE_NIGHT_CHOICE,
    CUE_NIGHT_BACK,
    CUE_DAY_MOVE,
    CUE_DAY_CHOICE,
    CUE_DAY_BACK,
    CUE_REFUSAL,
    CUE_REWIND,
    CUE_COUNT
} Cue;

struct App {
    Options options;
    Window *window;
    Ui *ui;
    Devices devices;
    Bank *cues;
    Music *music;
    bool offscreen;
    Error *error; // once this is set, the program ends

    Notice *notice;
    Profile *profile;
    Runs *runs;
    Stack *stack;
    const Game *game;    // whose screens are showing; NULL at the title
    struct Trace *trace; // NULL unless it was asked for

    // A screen says these afresh in every frame.
    bool loading, wants_mouse;

    // The loop's own.
    Transition transition;
    bool has_mouse;
    bool was_editing;    // when the browser took the graphics away
    float still_seconds; // for which the game has been paused and left alone
};

// Lasts until `arena` is released. An offscreen app makes no sound, and has a folder of its own in
// place of the player's.
App *app_open(Arena *arena, const Options *options, bool offscreen, Error *error);
// An offscreen app whose sound can be taken from audio_mix.
App *app_open_overheard(Arena *arena, const Options *options, Error *error);

// Leaves what is being played for a game's main menu; or for the title, if NULL.
void app_go_to_menu(App *app, const Game *game);
// Shows the session, in place of every screen.
void app_go_to_play(App *app);
// The player's choices for a new game, with a fresh seed unless one was given.
Setup app_setup(const App *app);
// Tells the player what has become of the files being written. A failure pauses a game in play.
void app_follow_writes(App *app);

// Loads for a moment by calling `step`, which gives the share that is done, and shows a progress
// bar unless that is then all.
bool app_load(App *app, float (*step)(void *view, const void *state, Error *error),
              const void *state);
// The same for what the session needs.
bool app_is_ready(App *app);
// What lies behind a menu: the game that is paused, or the scene of the game's main menu. False
// while it is loading.
bool app_draw_backdrop(App *app);
