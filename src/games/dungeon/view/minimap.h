// The maze from above, with north up: all of a small one, or the part around the hero.
#pragma once

#include "games/dungeon/view/lasso_view.h"

enum { MINIMAP_LAST_COINS = 12 }; // with so few left, it points them out

typedef struct {
    int listed_at; // the state's count of coins when these were found; -1 for never
    int count;
    Cell last_coins[MINIMAP_LAST_COINS];
} Minimap;

// It takes as much of `room` as its shape needs, from the bottom right.
void minimap_draw(Minimap *minimap, Canvas *canvas, Rect room, const DungeonDrawing *drawing,
                  const DungeonMoment *moment, const LassoView *lasso);
// A level's walls and items alone, in the middle of `room`.
void minimap_draw_plan(Canvas *canvas, Rect room, const DungeonAssets *assets,
                       const DungeonWorld *world);
