#include "engine/ui/key_meaning.h"

static const Key TWINS[KEY_KEYPAD_POINT + 1] = {
    [KEY_KEYPAD_7] = KEY_HOME, [KEY_KEYPAD_8] = KEY_UP,        [KEY_KEYPAD_9] = KEY_PAGE_UP,
    [KEY_KEYPAD_4] = KEY_LEFT, [KEY_KEYPAD_6] = KEY_RIGHT,     [KEY_KEYPAD_1] = KEY_END,
    [KEY_KEYPAD_2] = KEY_DOWN, [KEY_KEYPAD_3] = KEY_PAGE_DOWN, [KEY_KEYPAD_POINT] = KEY_DELETE};

void keypad_translate(const Bindings *bindings, Frame *frame) {
    for (Key key = KEY_KEYPAD_1; key <= KEY_KEYPAD_POINT && !frame->typed[0]; key++) {
        Key twin = TWINS[key];
        if (twin != KEY_NONE && !bindings_use(bindings, key)) {
            frame->held[twin] |= frame->held[key];
            frame->pressed[twin] |= frame->pressed[key];
            frame->pressed_or_repeated[twin] |= frame->pressed_or_repeated[key];
        }
    }
}

// KEY_NONE if its label is no letter, plus or minus.
static Key key_of_label(Key key) {
    const char *label = key < KEY_MOUSE_LEFT ? platform_key_label(key) : "";
    if (!label[0] || label[1]) {
        return KEY_NONE;
    }
    if (label[0] >= 'A' && label[0] <= 'Z') {
        return (Key)(KEY_A + label[0] - 'A');
    }
    if (label[0] == '+' || label[0] == '=') {
        return KEY_EQUALS;
    }
    return label[0] == '-' ? KEY_MINUS : KEY_NONE;
}

Key key_as_printed(Key key) {
    static const Key ON_KEYPAD[KEY_COUNT] = {
        [KEY_KEYPAD_PLUS] = KEY_EQUALS, [KEY_KEYPAD_MINUS] = KEY_MINUS, [KEY_KEYPAD_0] = KEY_0};
    // SDL labels the top row of a French keyboard with its digits, and so hides the minus on its 6.
    if (key == KEY_6 && key_of_label(KEY_Q) == KEY_A) {
        return KEY_MINUS;
    }
    Key printed = ON_KEYPAD[key] != KEY_NONE ? ON_KEYPAD[key] : key_of_label(key);
    return printed != KEY_NONE ? printed : key;
}

Key key_that_prints(Key us_key) {
    for (Key key = KEY_A; key < KEY_F1; key++) {
        if (key_of_label(key) == us_key) {
            return key;
        }
    }
    return us_key;
}
