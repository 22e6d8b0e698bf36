// Mark's own map of the island, which fills in as he walks.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/view/assets.h"

typedef struct IslandChart IslandChart;

// Lasts until `arena` is released.
IslandChart *island_chart_new(Arena *arena, const Island *island);
// `rect` is square, and north is up. It shows the world's mapped level.
void island_chart_draw(IslandChart *chart, Ui *ui, Rect rect, const TaleState *state,
                       const TaleWorld *world);
