// Mark as he was in the game before: a figure of pale thread, which nothing in this one notices.
#pragma once

#include "games/tale/view/drawing.h"

// Each does nothing for one with no health. The first is among what is solid, and the second after.
void earlier_self_draw(const Drawing *drawing, const Mark *mark);
void earlier_self_draw_glow(const Drawing *drawing, const Mark *mark);
