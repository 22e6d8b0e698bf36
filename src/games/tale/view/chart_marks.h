// What Mark draws on each of his maps.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/rules/level/level.h"

#define PAPER v3(0.76f, 0.68f, 0.52f)
#define SEPIA v4(0.16f, 0.1f, 0.05f, 1)
#define RED_INK v4(0.66f, 0.1f, 0.06f, 1)

void chart_draw_dot(Ui *ui, Vec2 centre, float radius, Colour colour);
// A herb, a stone, a beacon or the Balm. Any other device is left out.
void chart_draw_find(Ui *ui, Vec2 point, const Device *device, bool is_on);
// A little above the point.
void chart_draw_name(Ui *ui, Vec2 point, Words words);
// What that would cover.
Rect chart_name_rect(Ui *ui, Vec2 point, Words words);
void chart_draw_cross(Ui *ui, Vec2 point);
void chart_draw_mark(Ui *ui, Vec2 point, float yaw);
