// A phone has too little room for a dialog as it is laid out, so there its parts follow each other
// in rows, which a finger scrolls. Each function is given the `usual` place of a part. Anywhere but
// in an open flow, that is the place that it gives back.
#pragma once

#include "engine/ui/ui.h"

#define FLOW_GAP 10.0f
// A least width that takes a whole row.
#define FLOW_WHOLE 10000.0f

// Does nothing except on a phone. The rows of a Menu then go into it, at least `column` wide.
// ui_dialog opens one.
void flow_open(Ui *ui, Rect room, float column);
// A part that does not scroll, taken from the room before any that does: the right `width` of it,
// or the top `height` on an upright phone.
Rect flow_aside(Ui *ui, Rect usual, float width, float height);
// The same along the bottom of the room.
Rect flow_foot(Ui *ui, Rect usual, float height);
// The next place, in a row of as many as fit, and tall enough for a finger. What is drawn from here
// on is cut to the room.
Rect flow_cell(Ui *ui, Rect usual, float least_width);
// The same for a whole row of any height.
Rect flow_line(Ui *ui, Rect usual, float height);
// ui_passage, in a row as tall as it needs.
void flow_passage(Ui *ui, Rect usual, TextStyle style, Text text);
// For a part that has no layout of its own for a phone. Until flow_leave, it is laid out as on a
// desktop, in units this many times larger, and cut to the room. A place that the flow has given
// must be divided by `times`.
void flow_zoom(Ui *ui, float times);
// Back to drawing what does not scroll.
void flow_leave(Ui *ui);
// After the screen: moves it on by this frame's time, and shows how far down it is.
void flow_end(Ui *ui);

// These go by the last frame's.
bool flow_can_scroll_at(const Ui *ui, Vec2 point);
bool flow_is_rolling(const Ui *ui);
// By a finger, which sets it rolling if it lifts on the move.
void flow_drag(Ui *ui, float units);
