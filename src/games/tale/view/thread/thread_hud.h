// The thread's part of the HUD: the rush of a pull, what is left to pay out, and the echoes.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/view/thread/thread_effects.h"

// Beneath the rest of the HUD.
void thread_hud_draw(const ThreadEffects *thread, Ui *ui, const Moment *moment,
                     const TaleWorld *world, const Camera *camera);
