// Mark's own map of the temple or the cave that he is in, which fills in as he walks.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/rules/state.h"

// `rect` is square, and north is up.
void indoor_chart_draw(Ui *ui, Rect rect, const TaleState *state, const TaleWorld *world);
