#include "editor/plan_relief.h"

#include "engine/ui/lettering.h"
#include "engine/ui/words.h"

#define CEILING_INK v4(0.35f, 0.8f, 1, 1)

Colour plan_colour(uint32_t rgb) {
    return v4((float)(rgb >> 16) / 255, (float)(rgb >> 8 & 0xFF) / 255, (float)(rgb & 0xFF) / 255,
              1);
}

Colour look_colour(LookId look) {
    static const uint32_t COLOURS[TEMPLE_LOOKS] = {0x58C848, 0x38B0E0, 0xA070E0,
                                                   0xF06030, 0xF0C860, 0x98A8A8};
    return plan_colour(COLOURS[look]);
}

// Higher floors are paler and warmer, and lower ones a deeper blue.
static Colour height_tint(float height) {
    float strength = 1 - 1 / (1 + fabsf(height) / 3);
    return height > 0 ? colour_faded(v4(0.85f, 0.74f, 0.55f, 1), 0.7f * strength)
                      : colour_faded(v4(0.01f, 0.01f, 0.16f, 1), glm_min(1.6f * strength, 0.92f));
}

static void draw_ledges(const Plan *plan, Canvas *canvas, const Draft *draft, Cell cell) {
    Relief relief = draft_outline(draft)->relief;
    CellHeights own = relief_at(relief, cell).heights;
    Rect rect = plan_rect(plan, (Area){cell, {1, 1}});
    float width = glm_clamp(plan->zoom / 14, 1, 3);
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell step = GRID_STEPS[side];
        CellHeights next = relief_at(relief, cell_add(cell, step)).heights;
        if (draft_is_open(draft, cell_add(cell, step)) &&
            own.floor > next.floor + next.rise + 0.2f) {
            canvas_rect(canvas,
                        (Rect){rect.x + (step.x > 0 ? rect.width - width : 0),
                               rect.y + (step.y > 0 ? rect.height - width : 0),
                               step.x ? width : rect.width, step.y ? width : rect.height},
                        colour_faded(v4(0.95f, 0.88f, 0.7f, 1), 0.75f));
        }
    }
}

static void draw_climb(const Plan *plan, Canvas *canvas, Cell cell, CellHeights heights) {
    Vec2 up = glms_vec2_scale(cell_point(GRID_STEPS[heights.side]), plan->zoom);
    Vec2 across = v2(-0.42f * up.y, 0.42f * up.x);
    for (int i = 0; i < 4; i++) {
        Vec2 middle =
            glms_vec2_add(plan_middle(plan, cell), glms_vec2_scale(up, 0.24f * (float)i - 0.36f));
        Vec2 peak = glms_vec2_add(middle, glms_vec2_scale(up, heights.is_ramp ? 0.14f : 0));
        Colour colour = colour_faded(v4(1, 0.93f, 0.75f, 1), 0.2f + 0.2f * (float)i);
        canvas_line(canvas, glms_vec2_sub(middle, across), peak, plan->zoom / 14, colour);
        canvas_line(canvas, glms_vec2_add(middle, across), peak, plan->zoom / 14, colour);
    }
}

// FLT_MAX where there is none to show.
static float label_of(const Draft *draft, Cell cell, bool of_ceiling) {
    CellHeights heights = relief_at(draft_outline(draft)->relief, cell).heights;
    if (!draft_is_open(draft, cell) || heights.rise > 0) {
        return FLT_MAX;
    }
    float label = of_ceiling ? heights.ceiling - heights.floor : heights.floor;
    return fabsf(label - (of_ceiling ? TEMPLE_CEILING : 0)) < 0.01f ? FLT_MAX : label;
}

// A stretch of floor is labelled at its top left corners.
static void draw_label(const Plan *plan, Ui *ui, const Draft *draft, Cell cell, bool of_ceiling) {
    float label = label_of(draft, cell, of_ceiling);
    if (label != FLT_MAX &&
        (of_ceiling || (label != label_of(draft, cell_add(cell, GRID_STEPS[0]), false) &&
                        label != label_of(draft, cell_add(cell, GRID_STEPS[3]), false)))) {
        Vec2 middle = plan_middle(plan, cell);
        canvas_text(ui->canvas, v2(middle.x, middle.y + 5),
                    (TextStyle){FONT_BOLD, 14, of_ceiling ? CEILING_INK : UI_INK, ALIGN_CENTRE},
                    ui_decimal(ui, roundf(100 * label) / 100, -1));
    }
}

void plan_draw_relief(const Plan *plan, Canvas *canvas, const Draft *draft, Ui *ui,
                      bool labels_ceilings) {
    enum { MOST_CELLS = 20000 };
    Relief relief = draft_outline(draft)->relief;
    Area area = plan_area_in_view(plan, draft);
    int count = draft->is_level ? area.size.x * area.size.y : 0;
    for (int i = 0; i < count && count <= MOST_CELLS; i++) {
        Cell cell = area_cell(area, i);
        CellRelief here = relief_at(relief, cell);
        Rect rect = plan_rect(plan, (Area){cell, {1, 1}});
        if (!draft_is_open(draft, cell)) {
            continue;
        }
        if (here.heights.floor + here.heights.rise / 2 != 0) {
            canvas_rect(canvas, rect, height_tint(here.heights.floor + here.heights.rise / 2));
        }
        if (here.look != LOOK_MAZE) {
            canvas_rect(canvas, rect, colour_faded(look_colour(here.look), 0.13f));
        }
        if (here.heights.rise > 0) {
            draw_climb(plan, canvas, cell, here.heights);
        }
        draw_ledges(plan, canvas, draft, cell);
    }
    for (int i = 0; i < count && ui && plan->zoom >= PLAN_LEAST_LABELLED; i++) {
        draw_label(plan, ui, draft, area_cell(area, i), labels_ceilings);
    }
}
