// The treasure's model, for whoever carries it.
#pragma once

#include "games/tale/view/drawing.h"

#define TREASURE_PLINTH_HEIGHT 0.9f

enum { TREASURE_BIRD = 1, TREASURE_PLINTH = 2 };

// `matrix` places the foot of the plinth, even if that is not among the `parts`. A mod's model with
// no bone "plinth" is all bird. `shade` is 1 for its usual brightness.
void treasure_draw(const Drawing *drawing, Mat4 matrix, int parts, float shade);
