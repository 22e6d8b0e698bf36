// A panel under a title, with buttons along its foot.
#pragma once

#include "engine/ui/flow.h"

// A panel of this size in the middle of the canvas. On a phone it has whatever size suits, and its
// inside is an open flow.
Rect ui_dialog(Ui *ui, Vec2 size, Text title);
// Where one of its `count` buttons goes. They do not scroll.
Rect ui_dialog_button(Ui *ui, Rect dialog, int index, int count);
// On a phone, opens a flow in a panel that the caller has drawn, and leaves room for the buttons.
void ui_open_panel(Ui *ui, Rect panel);
// On a phone, opens one between these heights for a menu with no panel: a column of rows this wide
// in the middle, or two side by side if the phone is on its side.
void ui_open_menu(Ui *ui, float top, float bottom, float width);
