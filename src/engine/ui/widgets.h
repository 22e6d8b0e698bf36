// Buttons, options, sliders and text fields, in the interface's look.
#pragma once

#include "engine/ui/dialog.h"
#include "engine/ui/lettering.h"

// A column of rows, each below the last.
typedef struct {
    Vec2 anchor; // at the top of the next row: its middle or its left edge
    Align align;
    float width;  // 0 for the usual
    float height; // of a row and the gap after it; 0 for the usual
} Menu;

// Takes the next row; in an open flow, its next cell.
Rect menu_row(Ui *ui, Menu *menu);

// The ground of a widget that its caller draws the rest of. Gives the style for text on it.
TextStyle ui_plate(Ui *ui, Rect rect, Touch touch, Align align);
// One line, halfway down `rect`, aligned within it as the style says, and cut to fit. It grows
// toward the player's size of text where there is room.
void ui_caption(Ui *ui, Rect rect, TextStyle style, Text text);

bool ui_button_at(Ui *ui, Rect rect, Text label);
bool ui_button(Ui *ui, Menu *menu, Text label);

// A button's place, grown about its middle if a phone needs that, and kept on the canvas.
Rect ui_for_finger(const Ui *ui, Rect rect);
// Escape presses it too.
bool ui_back_button(Ui *ui, Rect rect);

// Steps `value` round from 0 to `count` - 1, and says whether it changed. `shown` names the value.
bool ui_option(Ui *ui, Rect rect, Text label, Text shown, int *value, int count);
bool ui_switch(Ui *ui, Rect rect, Text label, bool *value);
// `share` runs from 0 to 1, in that many `steps`.
bool ui_slider(Ui *ui, Rect rect, Text label, Text shown, float *share, float steps);

typedef struct {
    char text[200];
    int most_letters;
    bool offered; // the text is a suggestion, which typing replaces
} TextField;

TextField field_offering(const char *text, int most_letters);
// The box of a field. While it is `live`, it has a caret, and tells of letters that cannot be drawn
// rightly.
void ui_typed_text(Ui *ui, Rect box, float size, Text text, bool live, bool offered);
// Takes typing while it has the focus. True when Enter is pressed in it. Choosing it with the pad
// brings up a keyboard.
bool ui_field(Ui *ui, Rect rect, Text label, TextField *field);
// The same, but its box leaves `spare` units at the end of the row.
bool ui_short_field(Ui *ui, Rect rect, Text label, TextField *field, float spare);
