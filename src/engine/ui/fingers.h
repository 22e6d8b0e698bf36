// Fingers, as the mouse and the keys that screens already know. A tap is a click as it lifts, a
// drag along a row holds the button, and one up or down scrolls. In play they work the thumbs'
// controls.
#pragma once

#include "engine/ui/ui.h"

// Notes whether fingers are in use, and adds to the frame what they stand for.
void fingers_translate(Ui *ui, bool in_play);

// What two fingers have done together in this frame, in canvas units.
typedef struct {
    bool is_held; // the rest is zero unless two are down
    Vec2 middle, shift;
    float spread; // how many times further apart they are than in the frame before
} Pinch;

Pinch fingers_pinch(const Ui *ui);
