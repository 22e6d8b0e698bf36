#include "ui/actions.h"

const char *const ACTION_NAMES[ACTION_COUNT] = {
    "forward",    "back",       "left",   "right",       "fire",        "reload",
    "use",        "jump",       "sprint", "crouch",      "map",         "rewind",
    "quick_save", "quick_load", "pause",  "full_screen", "reload_mods", "overlay"};

const Bindings DEFAULT_BINDINGS = {{KEY_W, KEY_S, KEY_A, KEY_D, KEY_MOUSE_LEFT, KEY_R, KEY_E,
                                    KEY_SPACE, KEY_SHIFT, KEY_C, KEY_M, KEY_Q, KEY_F5, KEY_F9,
                                    KEY_P, KEY_F11, KEY_F6, KEY_F4}};

Action bindings_set(Bindings *bindings, Action action, Key key) {
    Action displaced = action;
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (bindings->keys[other] == key) {
            bindings->keys[other] = bindings->keys[action];
            displaced = other;
        }
    }
    bindings->keys[action] = key;
    return displaced;
}

bool bindings_use(const Bindings *bindings, Key key) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (bindings->keys[action] == key) {
            return true;
        }
    }
    return false;
}
