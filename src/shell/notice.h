// A line or two that is shown over any screen for a while.
#pragma once

#include "engine/ui/ui.h"

typedef struct Notice Notice;

// Lasts until `arena` is released.
Notice *notice_new(Arena *arena);

// Briefly, and not in place of a fault that is still showing.
void notice_show(Notice *notice, Text text);
// In place of anything, for as long as it takes to read.
void notice_show_for(Notice *notice, Text text, float seconds);
// If `error` is set, shows it as a fault, and on standard error too. Gives whether it was clear.
bool notice_report(Notice *notice, const Error *error);
void notice_clear(Notice *notice);

bool notice_is_showing(const Notice *notice);
// These two are of the latest one, even once it has faded.
const char *notice_text(const Notice *notice);
bool notice_is_fault(const Notice *notice);
// Whether a fault has been reported since the last call.
bool notice_take_new_fault(Notice *notice);

// Once a frame. Over a panel it keeps to the foot of the window, clear of the buttons.
void notice_draw(Notice *notice, Ui *ui, bool is_over_panel);
