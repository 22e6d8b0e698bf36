// What is shown while there is no world to draw.
#pragma once

#include "engine/ui/ui.h"

void draw_night_sky(Ui *ui);
// `share` is from 0 to 1.
void draw_progress(Ui *ui, float share);
