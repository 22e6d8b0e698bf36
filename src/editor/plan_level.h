// What a level adds to its plan: things, and the wires between them.
#pragma once

#include "editor/kinds.h"
#include "editor/level_check.h"
#include "editor/plan_relief.h"

// What is shown beyond the draft itself.
typedef struct {
    const Toolbox *toolbox;
    const LevelCheck *check;
    const Buffer
        *lit; // the key of each NAME and NAME.OUTPUT that is on in the preview, as a uint32_t
    bool is_pointing; // at the toolbox's `pointer`
} PlanOverlay;

// From a Thing's units to the canvas, and back.
Vec2 plan_point(const Plan *plan, Vec2 at);
Vec2 plan_place(const Plan *plan, Vec2 point);
// The radius of a thing's badge, in cells.
float plan_reach(const Plan *plan);

// A kind's glyph on its family's colour. `form` may be NULL.
void badge_draw(const Artwork *artwork, Canvas *canvas, const Form *form, Vec2 centre, float radius,
                float opacity);

// `overlay` may be NULL.
void plan_draw_things(const Plan *plan, Canvas *canvas, const Draft *draft,
                      const PlanOverlay *overlay);
