#include "engine/ui/actions.h"

#include "engine/platform/host.h"

const char *const ACTION_NAMES[ACTION_COUNT] = {
    "forward",    "back",       "left",  "right",       "fire",        "reload", "use",
    "thread",     "trade",      "jump",  "sprint",      "crouch",      "map",    "rewind",
    "quick_save", "quick_load", "pause", "full_screen", "reload_mods", "overlay"};

const Bindings DEFAULT_BINDINGS = {
    {KEY_W,           KEY_S,  KEY_A,     KEY_D,     KEY_MOUSE_LEFT, KEY_R, KEY_E,
     KEY_MOUSE_RIGHT, KEY_F,  KEY_SPACE, KEY_SHIFT, KEY_C,          KEY_M, KEY_Q,
     KEY_F5,          KEY_F9, KEY_P,     KEY_F11,   KEY_F6,         KEY_F4},
    {KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_RIGHT, KEY_PAD_RIGHT_TRIGGER, KEY_PAD_NORTH,
     KEY_PAD_WEST, KEY_PAD_RIGHT_SHOULDER, KEY_PAD_RIGHT_STICK, KEY_PAD_SOUTH, KEY_PAD_LEFT_TRIGGER,
     KEY_PAD_EAST, KEY_PAD_SELECT, KEY_PAD_LEFT_SHOULDER, KEY_PAD_LEFT_STICK}};

bool action_is_offered(Action action) {
    return action != ACTION_RELOAD_MODS || !host_is_page();
}

bool key_can_be_bound(Key key) {
    return key != KEY_NONE && key != KEY_ESCAPE && key != KEY_PAD_START &&
           platform_key_name(key)[0];
}

Action bindings_set(Bindings *bindings, Action action, Key key) {
    Key *keys = key_is_pads(key) ? bindings->buttons : bindings->keys;
    Action displaced = action;
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (keys[other] == key) {
            keys[other] = keys[action];
            displaced = other;
        }
    }
    keys[action] = key;
    return displaced;
}

void bindings_give_free_button(Bindings *bindings, Action action) {
    for (Key button = KEY_PAD_SOUTH; button < KEY_COUNT; button++) {
        bool is_free = key_can_be_bound(button);
        for (Action other = 0; other < ACTION_COUNT; other++) {
            is_free &= bindings->buttons[other] != button;
        }
        if (is_free && bindings->buttons[action] == KEY_NONE) {
            bindings->buttons[action] = button;
        }
    }
}

bool bindings_use(const Bindings *bindings, Key key) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (bindings->keys[action] == key) {
            return true;
        }
    }
    return false;
}

Chord bindings_chord(const Bindings *bindings) {
    Chord chord = {0};
    for (Key arrow = KEY_RIGHT; arrow <= KEY_UP; arrow++) {
        chord.has[arrow] = !bindings_use(bindings, arrow);
    }
    for (Key arrow = KEY_KEYPAD_2; arrow <= KEY_KEYPAD_8; arrow += 2) {
        chord.has[arrow] = !bindings_use(bindings, arrow);
    }
    for (Action action = 0; action <= ACTION_CROUCH; action++) {
        chord.has[bindings->keys[action]] = chord.has[bindings->buttons[action]] = true;
    }
    return chord;
}

bool bindings_down(const Bindings *bindings, const bool keys[KEY_COUNT], Action action) {
    Key button = bindings->buttons[action];
    return keys[bindings->keys[action]] || (button != KEY_NONE && keys[button]) ||
           (action == ACTION_PAUSE && keys[KEY_PAD_START]);
}
