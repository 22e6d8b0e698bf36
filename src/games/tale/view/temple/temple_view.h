// A temple as it is drawn: only the cells that can be seen from where Mark stands.
#pragma once

#include "games/tale/view/drawing.h"

extern const GroundView TEMPLE_VIEW;
