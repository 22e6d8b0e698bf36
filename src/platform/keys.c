#include "platform/keys.h"

#include <string.h>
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

void frame_renew(Frame *frame) {
    Frame fresh = {.pointer = frame->pointer,
                   .pad = frame->pad,
                   .sticks = {frame->sticks[0], frame->sticks[1]}};
    memcpy(fresh.held, frame->held, sizeof fresh.held);
    *frame = fresh;
}

void frame_set_key(Frame *frame, Key key, bool down) {
    frame->last_pressed = down && !frame->held[key] ? key : frame->last_pressed;
    frame->pressed[key] |= down && !frame->held[key];
    frame->struck[key] |= down;
    frame->held[key] = down;
}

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
