// A level's heights and looks on its plan.
#pragma once

#include "editor/plan.h"
#include "engine/ui/ui.h"

#define PLAN_LEAST_LABELLED 22.0f // units to a cell

// From 0xRRGGBB.
Colour plan_colour(uint32_t rgb);
Colour look_colour(LookId look);

// With `ui`, it is labelled with floors' heights, or with ceilings' over them.
void plan_draw_relief(const Plan *plan, Canvas *canvas, const Draft *draft, Ui *ui,
                      bool labels_ceilings);
