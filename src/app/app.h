// The running game: its devices, its session, and the screen that is showing.
#pragma once

#include "app/session.h"
#include "app/window.h"

typedef struct App App;

// One screen. `show` draws a frame, acts on its input, and returns the screen for the next frame;
// NULL ends the program.
typedef struct Screen {
    const char *name;
    const struct Screen *(*show)(App *app);
} Screen;

extern const Screen SCREEN_TITLE, SCREEN_PLAY, SCREEN_PAUSE, SCREEN_GAME_OVER, SCREEN_END;

struct App {
    Options options; // its setup is what the title screen offers for the next game
    Window *window;
    Ui *ui;
    const World *world;
    View *view;
    Session *session;
    const Screen *screen;
    float screen_time; // seconds since it appeared
    bool offscreen;
    bool loading;
    bool mouse_captured;
    Error *error; // once this is set, the program ends
};

// Loads the world, printing what is wrong with its map. It lives in `arena`.
World *app_load_world(Arena *arena, const char *map, Error *error);
// Lasts until `arena` is released. An offscreen app makes no sound.
App *app_open(Arena *arena, const Options *options, bool offscreen, Error *error);
void app_change_screen(App *app, const Screen *screen);
// False when the program should end.
bool app_frame(App *app, const Frame *frame);

// For the screens. Loads for a moment, and shows a progress bar unless the place is then ready.
bool app_place_is_ready(App *app, PlaceId place);
const Screen *app_new_game(App *app);
