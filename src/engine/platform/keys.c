#include "engine/platform/keys.h"

#include <strings.h>

static const char *const BUTTON_NAMES[KEY_COUNT - KEY_MOUSE_LEFT] = {"Left Click",
                                                                     "Middle Click",
                                                                     "Right Click",
                                                                     "Mouse 4",
                                                                     "Mouse 5",
                                                                     "Pad South",
                                                                     "Pad East",
                                                                     "Pad West",
                                                                     "Pad North",
                                                                     "Pad Left Shoulder",
                                                                     "Pad Right Shoulder",
                                                                     "Pad Left Trigger",
                                                                     "Pad Right Trigger",
                                                                     "Pad Select",
                                                                     "Pad Start",
                                                                     "Pad Left Stick",
                                                                     "Pad Right Stick",
                                                                     "Pad Up",
                                                                     "Pad Down",
                                                                     "Pad Left",
                                                                     "Pad Right"};

const char *platform_key_name(Key key) {
    return key >= KEY_MOUSE_LEFT ? BUTTON_NAMES[key - KEY_MOUSE_LEFT] : keyboard_key_name(key);
}

Key platform_key_named(const char *name) {
    for (Key key = KEY_A; key < KEY_COUNT && name[0]; key++) {
        if (strcasecmp(name, platform_key_name(key)) == 0) {
            return key;
        }
    }
    return KEY_NONE;
}
