// Loose thread in the world. All of it is drawn after everything solid.
#pragma once

#include "games/tale/view/drawing.h"

// Each `hue` is linear light, such as THREAD_GOLD, and each `strength` is from 0 to 1.

// The display colour of its light, which hides nothing.
Colour strand_light(Vec3 hue, float strength);
// One thread through the points, never too fine to see. Beads of light run along it.
void strand_draw(const Drawing *drawing, const Vec3 *points, int count, Vec3 hue, float strength);
// The light of a figure of thread so many metres tall, and the ends that drift round it.
void strand_draw_aura(const Drawing *drawing, Vec3 feet, float height, Vec3 hue, float unravelled);
