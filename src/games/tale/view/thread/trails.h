// The thread where it lies: behind Mark from his knot, and before an echo to where it will stop.
#pragma once

#include "games/tale/view/thread/thread_effects.h"

// After everything solid. `spool` is where the first player's thread leaves his hand.
void trails_draw(const Drawing *drawing, const ThreadEffects *thread, Vec3 spool);
