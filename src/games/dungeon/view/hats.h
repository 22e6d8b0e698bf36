// Heroes in the hats that stars buy.
#pragma once

#include "games/dungeon/view/assets.h"

// The index of the one that the settings give that hero.
int hat_worn(const Comfort *comfort, int hero);
// A model with no bone "cap" wears no hat.
void hat_draw_wearer(const DungeonDrawing *drawing, const Shape *shape, Figure figure, int hat);
