// What the player can bind a key to.
#pragma once

#include "platform/platform.h"

typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_RELOAD,
    ACTION_USE,
    ACTION_JUMP,
    ACTION_SPRINT,
    ACTION_CROUCH,
    ACTION_MAP,
    ACTION_REWIND,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_PAUSE,
    ACTION_FULL_SCREEN,
    ACTION_RELOAD_MODS,
    ACTION_OVERLAY,
    ACTION_COUNT,
} Action;

extern const char *const ACTION_NAMES[ACTION_COUNT];

typedef struct {
    Key keys[ACTION_COUNT];
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

// Whatever had that key takes this action's old one, so no key does two things and none is lost.
// Gives that other action, or else this one.
Action bindings_set(Bindings *bindings, Action action, Key key);
bool bindings_use(const Bindings *bindings, Key key);
