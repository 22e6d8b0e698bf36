// The controls that are drawn for two thumbs: a stick wherever the left one lands, a view that the
// right one drags, and buttons. They arrive as the left stick, a swipe and the keys that are bound.
//
// A screen sets `ui->thumbs.offered` in every frame. A button is also shown while a text names it,
// on a screen that offers any.
#pragma once

#include "engine/ui/ui.h"

// In pixels.
typedef struct {
    Vec2 middle;
    float radius; // 0 for an action that has no button
} ThumbButton;

ThumbButton thumbs_button(const Ui *ui, Action action);
// In pixels, how far the stick goes.
float thumbs_stick_reach(const Ui *ui);
// Whether a stick is pushed out past its rim, and forward.
bool thumbs_sprint(const Ui *ui, const Grip *stick);

// What a finger that lands there gets; GRIP_NONE if nothing.
Grip thumbs_take_hold(const Ui *ui, Vec2 pixels, bool in_play);
// Adds to the frame what one finger does.
void thumbs_work(Ui *ui, Grip *grip, const Finger *finger, bool in_play);
// In thumbs_draw.c. Until this has shown a button, it cannot be pressed.
void thumbs_draw(Ui *ui);
