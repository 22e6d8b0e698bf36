// What is said in play, and what Mark remembers, as text over the world.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/rules/story/recall.h"

// `is_reading` while a page of the journal has the foot of the screen.
void voices_draw(Ui *ui, const Recall *recall, const TaleState *state, const TaleWorld *world,
                 bool is_reading);
