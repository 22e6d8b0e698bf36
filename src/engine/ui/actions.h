// What the player can bind a key and a pad's button to.
#pragma once

#include "engine/platform/platform.h"

typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_RELOAD,
    ACTION_USE,
    ACTION_THREAD,
    ACTION_TRADE,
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

static inline int action_bit(Action action) {
    return 1 << action;
}

// A browser has no mods to reload.
bool action_is_offered(Action action);

typedef struct {
    Key keys[ACTION_COUNT];    // of the keyboard or the mouse
    Key buttons[ACTION_COUNT]; // of the pad; KEY_NONE for none
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

static inline bool key_is_pads(Key key) {
    return key >= KEY_PAD_SOUTH;
}

// Escape and the pad's Start always pause, so they cannot be bound.
bool key_can_be_bound(Key key);

// Whatever had that key takes this action's old one, so no key does two things and none is lost.
// Gives that other action, or else this one. A pad's button goes among the `buttons`.
Action bindings_set(Bindings *bindings, Action action, Key key);
// Unless it has one already, or the pad has none to spare.
void bindings_give_free_button(Bindings *bindings, Action action);
bool bindings_use(const Bindings *bindings, Key key);
// The keys and buttons that steer, which a player presses several at a time.
Chord bindings_chord(const Bindings *bindings);
// Whether its key or its button is among those that a frame has `held` or `pressed`.
bool bindings_down(const Bindings *bindings, const bool keys[KEY_COUNT], Action action);
