// The island as it is drawn: its night, its buildings, the treasure and its barrier.
#pragma once

#include "games/tale/view/drawing.h"

typedef struct IslandView IslandView;

// Lasts until `arena` is released.
IslandView *island_view_new(Arena *arena, const Island *island);

// `features` are the FEATURE_ bits that still stand.
Atmosphere island_view_atmosphere(const Drawing *drawing, int features);
// Ends with the sky and what can be seen through, so anything else that is solid comes first.
void island_view_draw(IslandView *view, const Drawing *drawing, int features);
