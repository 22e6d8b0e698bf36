// Text, panels and bars: what is drawn in the interface's look, and takes no input.
#pragma once

#include "engine/ui/ui.h"

#define UI_INK v4(0.9f, 0.92f, 0.93f, 1)
#define UI_DIM v4(0.6f, 0.67f, 0.72f, 1)
#define UI_ACCENT v4(1, 0.76f, 0.38f, 1)
#define UI_WHITE v4(1, 1, 1, 1)
#define UI_SUN v4(1, 0.86f, 0.2f, 1)
#define UI_NAVY v4(0.07f, 0.12f, 0.36f, 1)
#define UI_BLACK v4(0, 0, 0, 1)
#define UI_CLEAR v4(0, 0, 0, 0)

typedef enum { TONE_PLAIN, TONE_QUIET, TONE_BRIGHT, TONE_COUNT } Tone;

// The look's own font and colour.
TextStyle ui_style(const Ui *ui, Tone tone, float size, Align align);

// With a shadow, so that it can be read over anything.
void ui_label(Ui *ui, Vec2 anchor, TextStyle style, Text text);
// The same with a dark outline, for the brightest backgrounds.
void ui_outlined(Ui *ui, Vec2 anchor, TextStyle style, Text text);
// Shrinks, to half at most, rather than leave the canvas.
void ui_heading(Ui *ui, Vec2 anchor, Align align, float size, Text text, float opacity);
// Wraps at `width`, and gives the baseline of the line after the last.
float ui_paragraph(Ui *ui, Vec2 anchor, TextStyle style, Text text, float width);

// The style, made a little smaller if one line of `text` would not fit `width`.
TextStyle ui_shrunk(Ui *ui, TextStyle style, Text text, float width);
// The same, but also grown toward the player's size of text for as long as one line of `text` fits
// `room`.
TextStyle ui_enlarged(Ui *ui, TextStyle style, Text text, Vec2 room);
// A label that grows or shrinks so, within `width`.
void ui_note(Ui *ui, Vec2 anchor, TextStyle style, Text text, float width);
// A paragraph from the top of `room`, which grows or shrinks so, to fit there.
void ui_passage(Ui *ui, Rect room, TextStyle style, Text text);

// Takes from the front of `rest` as many words as fit in `width`.
Text ui_wrap_line(Ui *ui, TextStyle style, Text *rest, float width);
int ui_count_lines(Ui *ui, TextStyle style, Text text, float width);
// As much of it as fits in `width`, with an ellipsis if that is not all.
Text ui_fit(Ui *ui, TextStyle style, Text text, float width);

void ui_panel(Ui *ui, Rect rect);
void ui_bar(Ui *ui, Rect rect, float share, Colour colour);
// Over the whole canvas.
void ui_veil(Ui *ui, Colour colour);
