// Important sounds in words, each with an arrow that points to where it came from.
#pragma once

#include "engine/ui/devices.h"

void captions_draw(Ui *ui, const Audio *audio);
