// The keyboard and the mouse.
#include "engine/platform/web.h"

// Escape frees the mouse, and some browsers then pass the key on as well.
static const double ESCAPE_ECHO_SECONDS = 0.2;

static void let_go(Inbox *inbox, Key first, Key last) {
    for (Key key = first; key <= last; key++) {
        inbox_add_key(inbox, key, false);
    }
}

// The browser keeps the keys that type, and its own shortcuts for reloading, tabs and tools.
static bool is_left_to_browser(const Platform *platform, Key key,
                               const EmscriptenKeyboardEvent *event) {
    bool is_shortcut = event->ctrlKey || event->metaKey;
    if (key == KEY_NONE || key == KEY_F12) {
        return true;
    }
    if (platform->takes_text) {
        return key != KEY_TAB && (key < KEY_F1 || key > KEY_F11) && !(is_shortcut && key == KEY_S);
    }
    return is_shortcut && !platform->has_mouse &&
           (key == KEY_R || key == KEY_L || key == KEY_TAB || (event->shiftKey && key == KEY_I));
}

void web_read_typed(Platform *platform) {
    char text[FRAME_TYPED_SIZE];
    while (page_read_typed(text, sizeof text)) {
        Key key = text[0] == '\b' ? KEY_BACKSPACE : KEY_ENTER;
        if (text[0] == '\b' || text[0] == '\n') {
            inbox_add_key(&platform->inbox, key, true);
            inbox_add_key(&platform->inbox, key, false);
        } else {
            inbox_add_text(&platform->inbox, text);
        }
    }
}

static EM_BOOL on_key(int type, const EmscriptenKeyboardEvent *event, void *own) {
    Platform *platform = own;
    Key key = web_key_of(event->code);
    bool down = type == EMSCRIPTEN_EVENT_KEYDOWN;
    bool is_echo =
        key == KEY_ESCAPE && platform_seconds() < platform->mouse_lost_at + ESCAPE_ECHO_SECONDS;
    web_read_typed(platform); // what the key before it typed
    if (key != KEY_NONE && !(down && is_echo)) {
        inbox_add_key(&platform->inbox, key, down);
    }
    if (!down && (key == KEY_COMMAND || key == KEY_RIGHT_COMMAND)) {
        let_go(&platform->inbox, KEY_A,
               KEY_KEYPAD_POINT); // a Mac does not say when they go up under it
    }
    return platform->show && !is_left_to_browser(platform, key, event);
}

static EM_BOOL on_motion(int type, const EmscriptenMouseEvent *event, void *own) {
    (void)type;
    Platform *platform = own;
    const Frame *frame = &platform->frame;
    if (platform->has_mouse) {
        inbox_add_motion(&platform->inbox, v2((float)event->movementX, (float)event->movementY));
    } else {
        Vec2 point = v2((float)event->clientX - page_canvas_left(),
                        (float)event->clientY - page_canvas_top());
        inbox_add_pointer(&platform->inbox, glms_vec2_scale(point, frame->density));
    }
    return false;
}

static EM_BOOL on_button(int type, const EmscriptenMouseEvent *event, void *own) {
    Platform *platform = own;
    bool down = type == EMSCRIPTEN_EVENT_MOUSEDOWN;
    int key = KEY_MOUSE_LEFT + event->button;
    bool takes_the_mouse = down && platform->wants_mouse && !platform->has_mouse; // and is no shot
    if (key > KEY_MOUSE_FORWARD || takes_the_mouse) {
        return false;
    }
    if (!platform->has_mouse) {
        on_motion(type, event, own);
    }
    inbox_add_key(&platform->inbox, (Key)key, down);
    return key != KEY_MOUSE_LEFT; // or the side buttons would leave the page
}

static EM_BOOL on_wheel(int type, const EmscriptenWheelEvent *event, void *own) {
    static const double A_NOTCH[] = {
        [DOM_DELTA_PIXEL] = 100, [DOM_DELTA_LINE] = 3, [DOM_DELTA_PAGE] = 1};
    (void)type;
    Platform *platform = own;
    platform->wheel -= event->deltaY / A_NOTCH[event->deltaMode];
    int notches = (int)lround(platform->wheel * 0.99); // so that a half does not swing to and fro
    inbox_add_wheel(&platform->inbox, notches);
    platform->wheel -= notches;
    return true;
}

static EM_BOOL on_blur(int type, const EmscriptenFocusEvent *event, void *own) {
    (void)type, (void)event;
    Platform *platform = own;
    let_go(&platform->inbox, KEY_A, KEY_MOUSE_FORWARD);
    platform->frame.lost_focus = platform->frame.has_events = true;
    return false;
}

// This comes late: the game may have let the mouse go, and want it again, by the time that it
// hears. So only a mouse that it still had counts as taken away.
static EM_BOOL on_pointer_lock(int type, const EmscriptenPointerlockChangeEvent *event, void *own) {
    (void)type;
    Platform *platform = own;
    if (platform->has_mouse && !event->isActive) {
        platform->mouse_lost_at = platform_seconds();
        platform->frame.lost_focus = platform->frame.has_events = true;
    }
    platform->has_mouse = event->isActive && platform->wants_mouse;
    return false;
}

void web_listen(Platform *platform) {
    const char *window = EMSCRIPTEN_EVENT_TARGET_WINDOW;
    emscripten_set_keydown_callback(window, platform, false, on_key);
    emscripten_set_keyup_callback(window, platform, false, on_key);
    emscripten_set_blur_callback(window, platform, false, on_blur);
    emscripten_set_mousemove_callback(window, platform, false, on_motion);
    emscripten_set_mousedown_callback(WEB_CANVAS, platform, false, on_button);
    emscripten_set_mouseup_callback(window, platform, false, on_button);
    emscripten_set_wheel_callback(WEB_CANVAS, platform, false, on_wheel);
    emscripten_set_pointerlockchange_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, platform, false,
                                              on_pointer_lock);
}

void platform_capture_mouse(Platform *platform, bool captured) {
    platform->wants_mouse = captured;
    platform->has_mouse &= captured;
    page_hold_mouse(captured);
}

void platform_take_text(Platform *platform, bool taking) {
    if (taking != platform->takes_text) {
        platform->takes_text = taking;
        page_take_text(taking);
    }
}
