// Words over the world, on a shade that keeps them readable against the moon or a fire.
#pragma once

#include "engine/ui/lettering.h"

// Black, with soft edges outside `rect`.
void banner_shade(Ui *ui, Rect rect, float opacity);
// Centred, with `anchor` on its first baseline. Whatever comes before three spaces is drawn as
// keys.
void banner_draw(Ui *ui, Vec2 anchor, TextStyle style, Text text);
