// What grows in the cave where nobody can walk into it: dripstone, crystals and glow-worms.
#pragma once

#include "games/tale/view/drawing.h"

enum { DRESSING_MOST = 900 };

typedef struct {
    int count;
    Instance items[DRESSING_MOST];
} Scatter;

typedef struct {
    Scatter stalactites, stalagmites, chips, giants, colonies;
} Dressing;

// Always the same for the same cave.
void dressing_grow(Dressing *dressing, const Cave *cave);
// After everything solid.
void dressing_draw_colony(const Drawing *drawing, const Instance *colony, float strength);
