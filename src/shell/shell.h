// The shell, as a screen sees it. The window, the speakers and the loop are not here: a screen asks
// the loop for what it wants of them in `frame`, or is given the one that it works on, as in
// settings_give.
#pragma once

#include "shell/options.h"
#include "shell/runs.h"
#include "shell/stack.h"

// What a screen says afresh in every frame. The loop acts on it once the screen has been shown.
typedef struct {
    bool loading;
    bool wants_mouse;
    bool is_reversing; // time, which has a sound
    bool reloads_mods;
    bool toggles_full_screen;
    Rumble rumble;
} FrameRequests;

// All borrowed.
struct Shell {
    Ui *ui;
    Stack *stack;
    Notice *notice;
    Profile *profile;
    Runs *runs;
    Error *error; // once this is set, the program ends

    const Data *data;
    const Options *options;
    const Screen *title;
    bool offscreen; // a picture is taken of one frame, so nothing may be left for the next

    const Game *game; // whose screens are showing; NULL at the title
    // For the next new game.
    bool god;
    int players; // 0 means one
    bool has_seed;
    uint64_t seed;

    FrameRequests frame;
};

// Leaves what is being played for a game's main menu; or for the title, if NULL.
void shell_go_to_menu(Shell *shell, const Game *game);
// Shows the session, in place of every screen.
void shell_go_to_play(Shell *shell);
// The player's choices for a new game, with a fresh seed unless one was given.
Setup shell_setup(const Shell *shell);
// The seed that was given, or else today's.
uint64_t shell_rush_seed(const Shell *shell);
// Tells the player what has become of the files being written. False if one has failed.
bool shell_follow_writes(Shell *shell);
// Stores whatever the player would lose if the program ended now.
void shell_keep_work(Shell *shell);

// Loads for a moment by calling `step`, which gives the share that is done, and shows a progress
// bar unless that is then all.
bool shell_load(Shell *shell, float (*step)(void *view, const void *state, Error *error),
                const void *state);
// The same for what the session needs.
bool shell_is_ready(Shell *shell);
// What lies behind a menu: the game that is paused, or the scene of the game's main menu. False
// while it is loading.
bool shell_draw_backdrop(Shell *shell);
