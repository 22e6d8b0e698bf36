// The cave as it is drawn: its rock, and what stands and glows in it.
#pragma once

#include "games/tale/view/drawing.h"

extern const GroundView CAVE_VIEW;
