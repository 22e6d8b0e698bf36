// The echoes, and any player who is seen from outside.
#pragma once

#include "games/tale/view/thread/thread_effects.h"

void echoes_add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const ThreadEffects *thread);
void echoes_draw(const Drawing *drawing, const ThreadEffects *thread);
// After everything solid.
void echoes_draw_glows(const Drawing *drawing, const ThreadEffects *thread);
