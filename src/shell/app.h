// The running program: its devices, what the player has stored, and a stack of screens.
#pragma once

#include "engine/audio/music.h"
#include "engine/store/settings_file.h"
#include "engine/store/shelf.h"
#include "engine/ui/transition.h"
#include "shell/keeping.h"
#include "shell/session.h"
#include "shell/window.h"

// One screen. It has `size` zeroed bytes of its own, and an arena, for as long as it is on the
// stack.
struct Screen {
    const char *name;
    size_t size;
    // Draws a frame and acts on its input. Once it has changed the stack or the session, it
    // returns.
    void (*show)(App *app, void *own);
    void (*open)(App *app, void *own, Arena *arena); // may be NULL
    // Called when the window is to close, wherever the screen is in the stack. It may object, and
    // then asks the player itself. May be NULL.
    bool (*objects_to_closing)(App *app, void *own);
};

extern const Screen SCREEN_TITLE, SCREEN_SETTINGS, SCREEN_CREDITS, SCREEN_PAUSE, SCREEN_SCORES,
    SCREEN_NEW_SCORE, SCREEN_SAVE, SCREEN_LOAD, SCREEN_REPLAYS, SCREEN_VIEWER, SCREEN_RESUME;

enum { APP_DEEPEST = 8 };

typedef struct {
    const Screen *screen;
    Arena arena;
    void *own;
    float time; // seconds for which it has been shown
    int focus;  // kept while another screen covers it
} StackEntry;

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

    const char *folder; // the player's
    SettingsFile settings_file;
    Settings settings;
    Scores scores;
    Shelf *shelf;
    Keeping keeping;
    Score new_score;          // of the run that ended last
    Scenario scored_scenario; // its scenario, not loaded
    Buffer scored_map;

    const Game *game;      // whose screens are showing; NULL at the title
    WorldView *world_view; // NULL until one is needed
    Session *session;      // NULL for none; always in `world_view`

    StackEntry stack[APP_DEEPEST];
    int depth;
    Arena retired[APP_DEEPEST]; // of screens that were left in this frame
    int retired_count;
    bool has_turned; // to another screen, in this frame
    Transition transition;

    bool was_editing; // when the browser took the graphics away
    bool loading;
    float still_seconds;         // for which the game has been paused and left alone
    bool wants_mouse, has_mouse; // a screen asks in every frame
    char notice[sizeof(Error)];
    float notice_time; // seconds left
    bool notice_is_fault;
    bool has_refused; // something, since the last frame ended
    struct Trace *trace;
};

// Lasts until `arena` is released. An offscreen app makes no sound, and has a folder of its own in
// place of the player's.
App *app_open(Arena *arena, const Options *options, bool offscreen, Error *error);
// An offscreen app whose sound can be taken from audio_mix.
App *app_open_overheard(Arena *arena, const Options *options, Error *error);
// False when the program should end, which is when no screen is left.
bool app_frame(App *app, const Frame *frame);
// Until the player quits. Whatever is being played is then saved.
void app_run(App *app);

// In place of every screen.
void app_go(App *app, const Screen *screen);
// The same for a game's main menu, after leaving what is being played; or for the title, if NULL.
void app_go_to_menu(App *app, const Game *game);
void app_push(App *app, const Screen *screen);
void app_pop(App *app);
// A page cannot close itself, and goes back to the title.
void app_quit(App *app);
// Between frames: the same, and what the screens own is gone at once.
void app_close_screens(App *app);
// NULL for none.
const Screen *app_top(const App *app);
// Whether it is anywhere on the stack.
bool app_shows(const App *app, const Screen *screen);
float app_screen_time(const App *app);

// Shown over any screen for a while.
void app_notify(App *app, Text text);
// The same, and on standard error too, if `error` is set. Gives whether it was clear.
bool app_report(App *app, const Error *error);
// Says "Saved" once what has been written is safe, and never if the browser refuses it.
void app_notify_saved(App *app);
void app_save_settings(App *app);

void app_draw_night_sky(App *app);
void app_draw_progress(App *app, float share);
// Loads for a moment by calling `step`, which gives the share that is done, and shows a progress
// bar unless that is then all.
bool app_load(App *app, float (*step)(void *view, const void *state, Error *error),
              const void *state);
// The same for what the session needs.
bool app_is_ready(App *app);
// What lies behind a menu: the game that is paused, or the scene of the game's main menu. False
// while it is loading.
bool app_draw_backdrop(App *app);
