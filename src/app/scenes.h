// Named moments of the real game, for `clew shot` and `clew bench`. A bot plays up to each one.
#pragma once

#include "app/app.h"

typedef struct {
    const char *name;
    bool (*reached)(const State *state, const World *world); // NULL for the title screen
    int which;                                               // a SceneId, where that matters
    float play_on; // seconds that the bot plays on from there
    float linger;  // seconds that then pass with nobody at the keys
    Key key;       // pressed as the lingering begins, if `presses`
    bool presses;
    BotPlan plan;
    bool benched;
} Scene;

extern const Scene SCENES[];
extern const int SCENE_TABLE_SIZE;

// NULL if there is none of that name.
const Scene *scene_find(const char *name);

// Leaves the app at the scene, with its place loaded and the bot still playing unless it lingers.
bool scene_stage(const Scene *scene, App *app);
// One frame of a sixtieth of a second, with no input.
Frame scene_frame(const App *app);
