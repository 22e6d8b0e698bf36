// The dig by night: sand, stars, the painted wall and the camp.
#pragma once

#include "games/tale/view/drawing.h"

extern const GroundView DIG_VIEW;
