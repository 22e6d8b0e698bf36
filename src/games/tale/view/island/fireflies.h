// Fireflies: a few all over the island, and a swarm that lights each log on the way from the cove.
#pragma once

#include "games/tale/view/drawing.h"

void fireflies_add_lamps(Atmosphere *atmosphere, const Drawing *drawing);
// After everything solid.
void fireflies_draw(const Drawing *drawing);
