// Immediate-mode widgets for the mouse and the keyboard. Positions are in canvas units.
#pragma once

#include "core/entries.h"
#include "platform/platform.h"
#include "render/canvas.h"

#define UI_INK v4(0.9f, 0.92f, 0.93f, 1)
#define UI_DIM v4(0.6f, 0.67f, 0.72f, 1)
#define UI_ACCENT v4(1, 0.76f, 0.38f, 1)
#define UI_BLACK v4(0, 0, 0, 1)
#define UI_CLEAR v4(0, 0, 0, 0)

typedef struct {
    Canvas *canvas;
    Entries words; // every text that the player reads
    Frame frame;
    int focus;         // widgets are numbered in the order that they are drawn
    int widget_count;  // so far in this frame
    bool moved, chose; // in this frame, for whoever plays the sounds
} Ui;

void ui_begin(Ui *ui, const Frame *frame);
// Moves the focus for the next frame: by up and down, or by left and right if `across`.
void ui_navigate(Ui *ui, bool across);

// A missing key is reported on standard error, and stands for itself.
Text ui_word(const Ui *ui, const char *key);
// The key "GROUP.NAME".
Text ui_word_in(const Ui *ui, const char *group, const char *name);

// -1, 0 or 1, from the arrow keys or WASD.
int ui_pressed_across(const Ui *ui);
int ui_pressed_down(const Ui *ui);
bool ui_pressed_accept(const Ui *ui);

typedef struct {
    bool focused;
    bool chosen; // by Enter, Space or the left button
    bool right_clicked;
} Touch;

// A widget that its caller draws.
Touch ui_widget(Ui *ui, Rect rect);

// A column of buttons, each below the last.
typedef struct {
    Vec2 anchor; // on the next one's baseline
    Align align;
} Menu;

bool ui_button(Ui *ui, Menu *menu, Text label);
// Gives -1 or 1 when the player changes the value.
int ui_option(Ui *ui, Menu *menu, Text label, Text value);

// With a shadow, so that it can be read over anything.
void ui_label(Ui *ui, Vec2 anchor, TextStyle style, Text text);
void ui_heading(Ui *ui, Vec2 anchor, Align align, float size, Text text, float opacity);
// Takes from the front of `rest` as many words as fit in `width`.
Text ui_wrap_line(Ui *ui, TextStyle style, Text *rest, float width);
void ui_bar(Ui *ui, Rect rect, float share, Colour colour);
// Over the whole canvas.
void ui_veil(Ui *ui, Colour colour);
