// A draft seen from above, in a rectangle of the canvas that can be panned and zoomed. Up close
// each cell is a tile; from afar, a pixel of one texture that is updated where the map changes.
#pragma once

#include "editor/live_check.h"
#include "editor/toolbox.h"
#include "shell/maps/artwork.h"

// A Plan needs only its `artwork` and `room` to be ready for use. Its owner calls plan_release.
typedef struct {
    const Artwork *artwork;
    Rect room;   // what is drawn may spill a cell beyond it
    Vec2 centre; // in cells
    float zoom;  // units to a cell
    bool fitted; // it keeps the whole map in view, until it is panned or zoomed

    Arena arena;
    const Texture *mosaic;
    uint8_t *shown; // what each of its pixels stands for
    int revision, findings_revision;
} Plan;

void plan_release(Plan *plan);

void plan_fit(Plan *plan, const Draft *draft);
void plan_pan(Plan *plan, const Draft *draft, Vec2 units);
// What is at `pivot`, on the canvas, stays there.
void plan_zoom(Plan *plan, const Draft *draft, float factor, Vec2 pivot);
// Brings a cell to the middle, near enough to be made out.
void plan_visit(Plan *plan, Cell cell);

Cell plan_cell_at(const Plan *plan, Vec2 point);
Rect plan_rect(const Plan *plan, Area area);
Vec2 plan_middle(const Plan *plan, Cell cell);
Area plan_area_in_view(const Plan *plan, const Draft *draft);

// The cells, hatched where `findings` say that they cannot be reached. Those may be NULL.
void plan_draw(Plan *plan, Canvas *canvas, const Draft *draft, const Findings *findings);
void plan_draw_route(const Plan *plan, Canvas *canvas, const Findings *findings);
// An icon at each flaw; and from afar, the start and the Balm.
void plan_draw_landmarks(const Plan *plan, Canvas *canvas, const Draft *draft,
                         const Findings *findings);
// The mirrors' lines and the selection; and what a press at `pointed` would do, unless it is NULL.
void plan_draw_toolbox(const Plan *plan, Canvas *canvas, const Draft *draft, const Toolbox *toolbox,
                       const Cell *pointed);
// An icon over a cell, with a dark rim, if that cell is in view.
void plan_draw_icon(const Plan *plan, Canvas *canvas, Icon icon, Vec2 point, float size,
                    Colour colour);
