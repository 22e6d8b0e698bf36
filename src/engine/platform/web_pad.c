// Gamepads, which may come and go at any time.
#include "engine/platform/web.h"

#include <string.h>

static const double DEFLECTED = 0.5; // of a stick's travel, to count as touching the pad

// Browsers give a pad's maker as a USB number, or by name.
static PadKind kind_of(const char *id) {
    if (strstr(id, "054c") || strstr(id, "DualS")) {
        return PAD_PLAYSTATION;
    }
    return strstr(id, "057e") || strstr(id, "Pro Controller") ? PAD_NINTENDO : PAD_XBOX;
}

static bool is_touched(const EmscriptenGamepadEvent *pad) {
    bool touched = false;
    for (int i = 0; i < pad->numButtons && i <= KEY_PAD_RIGHT - KEY_PAD_SOUTH; i++) {
        touched |= pad->digitalButton[i] != 0;
    }
    for (int i = 0; i < pad->numAxes && i < 4; i++) {
        touched |= fabs(pad->axis[i]) > DEFLECTED;
    }
    return touched;
}

// Any other has its axes and buttons in an order that nobody knows, and may rest a trigger or a
// pedal at -1 where a stick is expected.
static bool is_standard(const EmscriptenGamepadEvent *pad) {
    return strcmp(pad->mapping, "standard") == 0;
}

static PadFrame read_alone(const EmscriptenGamepadEvent *pad, int held_before) {
    PadFrame frame = {true, v2((float)pad->axis[0], (float)pad->axis[1])};
    for (Key key = KEY_PAD_SOUTH; key <= KEY_PAD_RIGHT; key++) {
        frame.held |= pad->digitalButton[key - KEY_PAD_SOUTH] ? pad_bit(key) : 0;
    }
    frame.pressed = frame.held & ~held_before;
    return frame;
}

// The one that was touched last stays in use, for as long as it is plugged in.
static bool find_pad(Platform *platform, EmscriptenGamepadEvent *found) {
    int count = emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS
                    ? emscripten_get_num_gamepads()
                    : 0;
    int best = 0;
    int in_use = platform->pad;
    PadFrame alone[FRAME_PADS] = {0};
    int place = 0;
    for (int i = 0; i < count; i++) {
        EmscriptenGamepadEvent pad = {0};
        if (emscripten_get_gamepad_status(i, &pad) == EMSCRIPTEN_RESULT_SUCCESS &&
            is_standard(&pad)) {
            if (place < FRAME_PADS) {
                alone[place] = read_alone(&pad, platform->frame.pads[place].held);
                place++;
            }
            int claim = 1 + (i == in_use) + 2 * is_touched(&pad);
            if (claim > best) {
                best = claim;
                *found = pad;
                platform->pad = i;
            }
        }
    }
    memcpy(platform->frame.pads, alone, sizeof alone);
    return best > 0;
}

void web_read_pads(Platform *platform) {
    Frame *frame = &platform->frame;
    EmscriptenGamepadEvent pad = {0};
    PadKind kind = find_pad(platform, &pad) ? kind_of(pad.id) : PAD_NONE;
    frame->has_events |= kind != frame->pad || is_touched(&pad);
    frame->pad = kind;
    if (page_is_asking()) {
        pad = (EmscriptenGamepadEvent){0};
    }
    frame->sticks[0] = v2((float)pad.axis[0], (float)pad.axis[1]);
    frame->sticks[1] = v2((float)pad.axis[2], (float)pad.axis[3]);
    for (Key key = KEY_PAD_SOUTH; key <= KEY_PAD_RIGHT; key++) {
        inbox_set_button(&platform->inbox, key, pad.digitalButton[key - KEY_PAD_SOUTH]);
    }
}

void platform_rumble(Platform *platform, float strength, float seconds) {
    if (platform->frame.pad != PAD_NONE) {
        page_rumble(platform->pad, strength, seconds);
    }
}
