// What the browser calls each key, and what the desktop does.
#include "engine/platform/web.h"

#include <string.h>

// clang-format off
static const struct {
    const char *code, *name;
} KEYS[KEY_MOUSE_LEFT] = {
    [KEY_A] =
    {"KeyA", "A"}, {"KeyB", "B"}, {"KeyC", "C"}, {"KeyD", "D"}, {"KeyE", "E"}, {"KeyF", "F"},
    {"KeyG", "G"}, {"KeyH", "H"}, {"KeyI", "I"}, {"KeyJ", "J"}, {"KeyK", "K"}, {"KeyL", "L"},
    {"KeyM", "M"}, {"KeyN", "N"}, {"KeyO", "O"}, {"KeyP", "P"}, {"KeyQ", "Q"}, {"KeyR", "R"},
    {"KeyS", "S"}, {"KeyT", "T"}, {"KeyU", "U"}, {"KeyV", "V"}, {"KeyW", "W"}, {"KeyX", "X"},
    {"KeyY", "Y"}, {"KeyZ", "Z"}, {"Digit1", "1"}, {"Digit2", "2"}, {"Digit3", "3"},
    {"Digit4", "4"}, {"Digit5", "5"}, {"Digit6", "6"}, {"Digit7", "7"}, {"Digit8", "8"},
    {"Digit9", "9"}, {"Digit0", "0"}, {"Enter", "Return"}, {"Escape", "Escape"},
    {"Backspace", "Backspace"}, {"Tab", "Tab"}, {"Space", "Space"}, {"Minus", "-"},
    {"Equal", "="}, {"BracketLeft", "["}, {"BracketRight", "]"}, {"Backslash", "\\"},
    {"IntlHash", "#"}, {"Semicolon", ";"}, {"Quote", "'"}, {"Backquote", "`"}, {"Comma", ","},
    {"Period", "."}, {"Slash", "/"}, {"CapsLock", "CapsLock"}, {"F1", "F1"}, {"F2", "F2"},
    {"F3", "F3"}, {"F4", "F4"}, {"F5", "F5"}, {"F6", "F6"}, {"F7", "F7"}, {"F8", "F8"},
    {"F9", "F9"}, {"F10", "F10"}, {"F11", "F11"}, {"F12", "F12"}, {"PrintScreen", "PrintScreen"},
    {"ScrollLock", "ScrollLock"}, {"Pause", "Pause"}, {"Insert", "Insert"}, {"Home", "Home"},
    {"PageUp", "PageUp"}, {"Delete", "Delete"}, {"End", "End"}, {"PageDown", "PageDown"},
    {"ArrowRight", "Right"}, {"ArrowLeft", "Left"}, {"ArrowDown", "Down"}, {"ArrowUp", "Up"},
    {"NumLock", "Numlock"}, {"NumpadDivide", "Keypad /"}, {"NumpadMultiply", "Keypad *"},
    {"NumpadSubtract", "Keypad -"}, {"NumpadAdd", "Keypad +"}, {"NumpadEnter", "Keypad Enter"},
    {"Numpad1", "Keypad 1"}, {"Numpad2", "Keypad 2"}, {"Numpad3", "Keypad 3"},
    {"Numpad4", "Keypad 4"}, {"Numpad5", "Keypad 5"}, {"Numpad6", "Keypad 6"},
    {"Numpad7", "Keypad 7"}, {"Numpad8", "Keypad 8"}, {"Numpad9", "Keypad 9"},
    {"Numpad0", "Keypad 0"}, {"NumpadDecimal", "Keypad ."}, {"IntlBackslash", ""},
    {"ContextMenu", "Application"},
    [KEY_CONTROL] =
    {"ControlLeft", "Left Ctrl"}, {"ShiftLeft", "Left Shift"}, {"AltLeft", "Left Alt"},
    {"MetaLeft", "Left GUI"}, {"ControlRight", "Right Ctrl"}, {"ShiftRight", "Right Shift"},
    {"AltRight", "Right Alt"}, {"MetaRight", "Right GUI"},
};
// clang-format on

Key web_key_of(const char *code) {
    if (strcmp(code, "NumpadEnter") == 0) {
        return KEY_ENTER;
    }
    for (Key key = KEY_A; key < KEY_MOUSE_LEFT; key++) {
        if (KEYS[key].code && strcmp(code, KEYS[key].code) == 0) {
            return key;
        }
    }
    return KEY_NONE;
}

const char *keyboard_key_name(Key key) {
    return KEYS[key].name ? KEYS[key].name : "";
}

const char *platform_key_label(Key key) {
    static char label[16];
    bool is_printed = key < KEY_MOUSE_LEFT && KEYS[key].code &&
                      page_read_key_label(KEYS[key].code, label, sizeof label);
    return is_printed ? label : platform_key_name(key);
}
