// Named moments of the real game, for `clew shot` and `clew bench`. A bot plays up to each one.
#pragma once

#include "shell/app.h"

typedef struct Scene {
    const char *name;
    bool (*reached)(const Run *run, int which); // NULL where nothing is played
    int which;
    LevelChoice choice;
    BotOrders orders;
    bool idle;     // nobody plays up to it, not even a bot
    float play_on; // seconds that the bot plays on from there
    // Whatever else the scene needs once the player has taken over. May be NULL.
    void (*arrange)(App *app);
    const Screen *screen; // opened over the game or its menu; may be NULL
    Key key;              // pressed as the lingering begins
    int presses;          // of it, if more than one
    bool holds;           // it, instead
    float linger;         // seconds that then pass with nobody at the keys
    int players;          // 0 means one
    bool benched;
    bool on_pad; // a pad is plugged in, and in use
    // Changes the settings before anything is played. May be NULL.
    void (*prefer)(Settings *settings);
} Scene;

// Before any is looked for. The list ends with a scene that has no name. `game` is NULL for scenes
// that begin at the title screen.
void scenes_add(const Game *game, const Scene *scenes);

// Counts through the title screen, and then the lists in the order of their adding. NULL past the
// last.
const Scene *scene_at(int index);
// NULL if there is none of that name.
const Scene *scene_find(const char *name);

// Leaves the app at the scene, with its place loaded and the bot still playing unless it lingers.
bool scene_stage(const Scene *scene, App *app);
// One frame of a sixtieth of a second, with no input but a key that the scene holds.
Frame scene_frame(const Scene *scene, const App *app);

// For `prefer`. The second also turns captions on.
void scene_widen_view(Settings *settings);
void scene_enlarge_text(Settings *settings);

// For `arrange`. The first makes a few saves as the bot plays on.
void scene_make_saves(App *app);
void scene_watch_replay(App *app);
void scene_show_new_score(App *app);
