// A window with an OpenGL ES 3.0 context, its input, and the loop that calls the game.
#pragma once

#include "engine/core/folder.h"
#include "engine/core/maths.h"

// A key's place on the keyboard, whatever is printed on it, as USB numbers them; or a button.
// The names below are those of a US keyboard.
typedef enum {
    KEY_NONE,
    KEY_A = 4,
    KEY_B,
    KEY_C,
    KEY_D,
    KEY_E,
    KEY_F,
    KEY_G,
    KEY_H,
    KEY_I,
    KEY_J,
    KEY_K,
    KEY_L,
    KEY_M,
    KEY_N,
    KEY_O,
    KEY_P,
    KEY_Q,
    KEY_R,
    KEY_S,
    KEY_T,
    KEY_U,
    KEY_V,
    KEY_W,
    KEY_X,
    KEY_Y,
    KEY_Z,
    KEY_1,
    KEY_2,
    KEY_3,
    KEY_4,
    KEY_5,
    KEY_6,
    KEY_7,
    KEY_8,
    KEY_9,
    KEY_0,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_LEFT_BRACKET,
    KEY_RIGHT_BRACKET,
    KEY_F1 = 58,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_KEYPAD_MINUS = 86,
    KEY_KEYPAD_PLUS,
    KEY_KEYPAD_1 = 89, // the keypad's Enter comes as KEY_ENTER
    KEY_KEYPAD_2,
    KEY_KEYPAD_3,
    KEY_KEYPAD_4,
    KEY_KEYPAD_5,
    KEY_KEYPAD_6,
    KEY_KEYPAD_7,
    KEY_KEYPAD_8,
    KEY_KEYPAD_9,
    KEY_KEYPAD_0,
    KEY_KEYPAD_POINT,
    KEY_CONTROL = 224,
    KEY_SHIFT,
    KEY_ALT,
    KEY_COMMAND,
    KEY_RIGHT_CONTROL,
    KEY_RIGHT_SHIFT,
    KEY_RIGHT_ALT,
    KEY_RIGHT_COMMAND,
    KEY_MOUSE_LEFT = 256,
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_BACK,
    KEY_MOUSE_FORWARD,
    KEY_PAD_SOUTH, // by their places too, in the order of the web's standard gamepad
    KEY_PAD_EAST,
    KEY_PAD_WEST,
    KEY_PAD_NORTH,
    KEY_PAD_LEFT_SHOULDER,
    KEY_PAD_RIGHT_SHOULDER,
    KEY_PAD_LEFT_TRIGGER,
    KEY_PAD_RIGHT_TRIGGER,
    KEY_PAD_SELECT,
    KEY_PAD_START,
    KEY_PAD_LEFT_STICK,
    KEY_PAD_RIGHT_STICK,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,
    KEY_COUNT,
} Key;

// Decides how its buttons are labelled.
typedef enum { PAD_NONE, PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_KIND_COUNT } PadKind;

enum { FRAME_TYPED_SIZE = 64, FRAME_PADS = 2, FRAME_FINGERS = 5 };

// A finger keeps its place among a frame's from when it lands until it leaves. A tap may land and
// lift within one frame.
typedef struct {
    bool is_down;
    bool has_landed, has_lifted; // in this frame; one that the system takes away does not lift
    Vec2 at, landed_at;          // pixels from the top left
    Vec2 motion;                 // pixels, in this frame
} Finger;

// One pad by itself, whether or not it is the one in use.
typedef struct {
    bool is_plugged_in;
    Vec2 stick;        // the left
    int held, pressed; // a pad_bit for each button
} PadFrame;

static inline int pad_bit(Key key) {
    return key >= KEY_PAD_SOUTH ? 1 << (key - KEY_PAD_SOUTH) : 0;
}

// What has happened since the frame before, up to one press or a chord of them. The rest waits.
typedef struct {
    float seconds;
    int width, height; // pixels
    bool held[KEY_COUNT];
    bool pressed[KEY_COUNT];             // even if it was let go again
    bool pressed_or_repeated[KEY_COUNT]; // a key that is held repeats
    Key last_pressed;
    char typed[FRAME_TYPED_SIZE]; // UTF-8, while the platform takes text
    int wheel;                    // notches away from the player
    Vec2 pointer;                 // pixels from the top left
    bool pointer_moved;
    Vec2 motion;          // of a captured mouse, in its own counts
    Vec2 motion_to_click; // the part of it that came before the left button went down
    PadKind pad;          // of the one in use; PAD_NONE while none is plugged in
    Vec2 sticks[2];       // left and right: from -1 to 1, rightward and down, with no dead zone
    PadFrame pads[FRAME_PADS]; // the first that were plugged in, for two players
    Finger fingers[FRAME_FINGERS];
    float density; // pixels to a point, of which a fingertip covers 44; 0 stands for 1
    bool by_touch; // the interface adds these two: fingers were used last,
    Vec2 swipe;    // and have dragged the view by this many points
    bool lost_focus;
    bool has_events; // there has been an event of any kind
    bool resting;    // nothing that is drawn will be shown
    bool closing;    // the player has asked to close the window
    Listing dropped; // whole paths of what was dropped on the window together; last for the frame
} Frame;

typedef struct Platform Platform;

// An offscreen window needs no display. It closes when `arena` is released.
Platform *platform_open(Arena *arena, int width, int height, bool offscreen, Error *error);

// Calls `frame` and shows what it drew, until it returns false.
void platform_run(Platform *platform, bool (*frame)(void *context, const Frame *), void *context);

typedef struct {
    bool vsync;
    int cap; // frames a second; 0 for none
    // The picture would not change. Until something stirs, frames are few and `resting`, as they
    // are whenever the window is hidden.
    bool may_rest;
} Pace;

void platform_set_pace(Platform *platform, Pace pace);

// The keys whose presses may share a frame, so that none holds up another. Each comes once in it.
typedef struct {
    bool has[KEY_COUNT];
} Chord;

void platform_set_chord(Platform *platform, const Chord *chord);
void platform_set_title(Platform *platform, const char *title);
void platform_capture_mouse(Platform *platform, bool captured);
// A browser does it a moment later, and only after a click or a key.
void platform_toggle_full_screen(Platform *platform);
// The system may change this without being asked.
bool platform_is_full_screen(const Platform *platform);
// Of the pad in use, if it can. `strength` runs from 0 to 1.
void platform_rumble(Platform *platform, float strength, float seconds);

// While it takes text, an input method may keep keys to itself.
void platform_take_text(Platform *platform, bool taking);
// Where that text is shown, in pixels. A tap there brings up a phone's own keyboard.
void platform_place_text(Platform *platform, Vec2 corner, Vec2 size);
// A phone or a tablet.
bool platform_is_handheld(const Platform *platform);

// The same in every language and layout, for files. Empty for a key that has none.
const char *platform_key_name(Key key);
// KEY_NONE if there is no such key. Ignores case.
Key platform_key_named(const char *name);
// What is printed on it. Lasts until the next call.
const char *platform_key_label(Key key);

// Work that must not hold up a frame, on a thread of its own.
typedef struct Job Job;
Job *platform_start_job(void (*work)(void *context), void *context);
bool platform_job_is_done(Job *job);
// Waits until it is done, and frees it.
void platform_end_job(Job *job);

// From an arbitrary start.
double platform_seconds(void);
// The folder that holds data/ and fonts/, found from where the program is.
Path platform_share_folder(void);
// Where the player's files go. Empty if that folder cannot be made.
Path platform_player_folder(void);
