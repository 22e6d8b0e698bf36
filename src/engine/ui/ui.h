// Immediate-mode widgets for the mouse, the keyboard, the pad and fingers: which one has the focus,
// and what is done to it. Positions are in canvas units.
#pragma once

#include "engine/core/entries.h"
#include "engine/render/canvas.h"
#include "engine/ui/actions.h"
#include "engine/ui/comfort.h"

enum { UI_MOST_WIDGETS = 64, UI_PHRASE_BYTES = 1 << 17 };

// On a phone, this many units are at least the 44 points that a fingertip needs.
#define UI_FINGER 68.0f

typedef enum { LOOK_NIGHT, LOOK_DAY, LOOK_COUNT } Look;

typedef enum {
    PAD_IN_MENUS,   // South is Enter, East is Escape, and the D-pad and left stick are the arrows
    PAD_IN_FLIGHT,  // the same, but the screen reads the sticks itself
    PAD_AS_POINTER, // South and West are the mouse's buttons, and the triggers its wheel
    PAD_IN_PLAY,    // it does only what is bound
} PadRole;

typedef struct {
    bool is_open, capitals;
    int page, row, column;
    Text label; // this and the rest are the field's, given in each frame
    char text[200];
    bool is_offer;
} Keyboard;

// What a finger has taken hold of. It keeps that until it lifts.
typedef struct {
    enum {
        GRIP_NONE,
        GRIP_TAP, // until it moves, and becomes one of the next two
        GRIP_SCROLL,
        GRIP_DRAG,
        GRIP_STICK,
        GRIP_LOOK,
        GRIP_BUTTON,
    } kind;
    Action action; // of a button
    Vec2 middle;   // of a stick, in pixels
    Vec2 at;       // pixels
} Grip;

// The controls on the screen. Each set has an action_bit for each button in it.
typedef struct {
    int offered, lit; // by the screen, in this frame
    int named;        // by a text, in this frame
    int shown;        // as the last frame ended
    bool only_walks;  // the camera is not the player's to turn; said with `offered`
    float presence[ACTION_COUNT];
} Thumbs;

// The part of a phone's screen that scrolls; see flow.h.
typedef struct {
    bool is_open; // in this frame
    Rect room;
    Rect foot;    // for a dialog's buttons
    float column; // the least width of a menu's row
    Vec2 pen;     // from the top left of all that is in it
    float length; // of that
    float scroll, speed;
    float zoom; // as flow_zoom was told; 0 outside that
} Flow;

typedef struct {
    Canvas *canvas;
    const struct Language *language; // borrowed
    const Bindings *bindings;        // borrowed
    const Comfort *comfort;          // borrowed
    const char *wording; // in this frame, a text KEY.WORDING takes the place of KEY; or NULL
    Look look;
    Frame frame;
    float time;        // seconds, for whatever pulses
    int focus;         // widgets are numbered in the order that they are drawn; -1 for none
    int widget_count;  // so far in this frame
    bool moved, chose; // in this frame, for whoever plays the sounds
    bool went_back;    // the same
    bool keeps_across; // in this frame, left and right belong to the focused widget
    bool typing;       // in this frame, letters belong to a text field
    bool was_typing;   // in the frame before; the pointer then takes the focus only by a click
    int dragged;       // 1 + the widget that the left button went down on; 0 for none
    float growth;      // how many times larger text should be, beyond any magnifying
    PadKind pad;       // PAD_NONE while the player is at the keyboard or the mouse
    PadRole pad_role;  // for the next frame; a screen that is no menu says so in every frame
    Key pad_arrow;     // the arrow key that the pad is holding down
    float pad_repeat;  // seconds until that repeats
    Vec2 pad_pointer;  // from the middle of the window, as shares of its size
    Vec2 mouse_at;     // pixels, as the frame began
    Keyboard keyboard;
    bool is_phone;  // or a tablet: screens are laid out for fingers, whatever is in use
    bool by_touch;  // fingers were used last
    bool grabs;     // in this frame, a finger begins to drag whatever is under the pointer
    float density;  // pixels to a point
    Vec2 finger_at; // pixels: the pointer, while fingers are in use
    Grip grips[FRAME_FINGERS];
    Thumbs thumbs;
    Flow flow;
    Rect field;                  // that is being typed in, in pixels
    Rect rects[UI_MOST_WIDGETS]; // in units that are not magnified
    bool scrolls[UI_MOST_WIDGETS];
    float highlight[UI_MOST_WIDGETS];
    int phrase_bytes;
    char phrases[UI_PHRASE_BYTES];
} Ui;

// While this is on, the canvas has fewer and larger units, to suit the size of text that the player
// has chosen. It is for what is laid out from the edges: the HUD, captions and cutscenes.
void ui_magnify(Ui *ui, bool on);
// The same until the frame ends, but only as far as something of this size still fits.
void ui_magnify_around(Ui *ui, Vec2 size);
// A phone, held so that its screen is taller than it is wide.
bool ui_is_upright(const Ui *ui);
// Whether a game that has an overhead camera is to use it.
bool ui_wants_overhead(const Ui *ui);
// For a new screen.
void ui_reset(Ui *ui);
// Hides this frame's input from whatever is drawn after it.
void ui_swallow(Ui *ui);
// Hides the repeats of held keys from the rest of this frame.
void ui_forbid_repeats(Ui *ui);

// Each moves the focus for the next frame: to the nearest widget that way, or along them in order.
void ui_navigate(Ui *ui);
void ui_navigate_across(Ui *ui);

// -1, 0 or 1, from the arrow keys or those that walk.
int ui_pressed_across(const Ui *ui);
int ui_pressed_down(const Ui *ui);
bool ui_pressed_accept(const Ui *ui);
bool ui_pressed(const Ui *ui, Action action);
// For keys that also act in menus. Outside play, one that works the widgets does only that.
bool ui_pressed_hotkey(const Ui *ui, Action action, bool in_play);
bool ui_held(const Ui *ui, Action action);
Vec2 ui_pointer(const Ui *ui);

typedef struct {
    bool focused;
    bool chosen; // by Enter, Space or the left button
    bool right_clicked;
    bool dragged;    // the left button went down on it, and is still down
    float highlight; // follows `focused` from 0 to 1, for animation
} Touch;

// A widget that its caller draws.
Touch ui_widget(Ui *ui, Rect rect);
