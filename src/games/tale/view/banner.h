// Words over the world, on a shade that keeps them readable against the moon or a fire.
#pragma once

#include "engine/ui/lettering.h"

// Black, with soft edges outside `rect`.
void banner_shade(Ui *ui, Rect rect, float opacity);
// Centred, with `anchor` on its first baseline. Whatever comes before three spaces is drawn as
// keys.
void banner_draw(Ui *ui, Vec2 anchor, TextStyle style, Text text);
// The bottom right of the gun's and the echoes' gauges. Under fingers they leave that corner of the
// screen to the buttons.
Vec2 banner_gauge_corner(const Ui *ui);
