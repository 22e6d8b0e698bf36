// The editor's own widgets, which are small, many, and worked by the pointer; each has a shortcut
// in place of the keyboard's focus.
#pragma once

#include "engine/ui/devices.h"
#include "shell/maps/artwork.h"
#include "shell/trace.h"

#define CHROME_PANEL v4(0.082f, 0.1f, 0.145f, 1)
#define CHROME_WELL v4(0.04f, 0.048f, 0.072f, 1)
#define CHROME_RAISED v4(0.14f, 0.168f, 0.235f, 1)
#define CHROME_RULE v4(0.19f, 0.225f, 0.31f, 1)

// Its texts last for the frame.
typedef struct {
    Text title, shortcut, text;
} Tip;

enum { CHROME_MOST_TARGETS = 128 };

typedef struct {
    Ui *ui;
    Trace *trace; // may be NULL
    Artwork artwork;
    bool ignores_pointer; // in this frame, since it is busy elsewhere
    Rect hovered;         // the widget under it
    bool is_hovering;
    float hover_time; // seconds
    Tip tip;
    // All that could be clicked in this frame, in units that are not magnified.
    Rect targets[CHROME_MOST_TARGETS];
    int target_count;
} Chrome;

typedef struct {
    Icon icon;
    Text label; // may be empty
    Tip tip;
    bool lit, disabled;
} Button;

// A target's width or height: the usual one, or on a phone at least a fingertip.
float chrome_target(const Ui *ui, float usual);
// For something that only has a tip.
void chrome_hover(Chrome *chrome, Rect rect, Tip tip);
// Whether it has been clicked. The caller draws it.
bool chrome_touch(Chrome *chrome, Rect rect, Tip tip);
bool chrome_is_under_pointer(const Chrome *chrome, Rect rect);
bool chrome_button(Chrome *chrome, Rect rect, Button button);
float chrome_button_width(Chrome *chrome, Text label);
// A button with a short text, and no icon.
bool chrome_key(Chrome *chrome, Rect rect, Text label, Tip tip, bool lit);
// A box to tick, and its label.
bool chrome_switch(Chrome *chrome, Rect rect, Text label, bool is_on);
// A value between a minus and a plus. Gives -1, 0 or 1. Unless `is_clicked` is NULL, the value is a
// button too.
int chrome_stepper(Chrome *chrome, Rect rect, Text value, bool is_set, bool *is_clicked);
// After everything else.
void chrome_draw_tip(Chrome *chrome);

// Names a point of the canvas for --trace.
void chrome_mark(const Chrome *chrome, Text name, Vec2 point);

void chrome_plate(Ui *ui, Rect rect, Colour colour);
// Every size of text here grows to the player's. None has a shadow.
float chrome_text_width(Ui *ui, float size, Text text);
// One line, which grows only as far as it fits, and is cut if it must be.
void chrome_text(Ui *ui, Rect rect, float size, Colour colour, Align align, Text text);
// Several, which grow only as far as they fit a rect that has a height. Gives their bottom.
float chrome_paragraph(Ui *ui, Rect rect, float size, Colour colour, Text text);
// A small title with a rule after it.
void chrome_heading(Ui *ui, Rect rect, Text text);
