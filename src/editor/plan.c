#include "editor/plan.h"

#include "engine/ui/lettering.h"

#include <stdlib.h>
#include <string.h>

static const float NEAREST_ZOOM = 96;
static const float NEAREST_FIT = 48;
static const float LEAST_TILE = 11; // units; smaller ones would be too many quads to draw

enum { SHOWN_CUT_OFF = 0x80 };

void plan_release(Plan *plan) {
    arena_release(&plan->arena);
    plan->mosaic = NULL;
}

static float fitting_zoom(const Plan *plan, const Draft *draft) {
    const float share = 0.94f;
    return glm_min(share * glm_min(plan->room.width / (float)draft->size.x,
                                   plan->room.height / (float)draft->size.y),
                   NEAREST_FIT);
}

void plan_fit(Plan *plan, const Draft *draft) {
    plan->zoom = fitting_zoom(plan, draft);
    plan->centre = v2((float)draft->size.x / 2, (float)draft->size.y / 2);
    plan->fitted = true;
}

void plan_pan(Plan *plan, const Draft *draft, Vec2 units) {
    plan->centre = v2(glm_clamp(plan->centre.x - units.x / plan->zoom, 0, (float)draft->size.x),
                      glm_clamp(plan->centre.y - units.y / plan->zoom, 0, (float)draft->size.y));
    plan->fitted = false;
}

void plan_zoom(Plan *plan, const Draft *draft, float factor, Vec2 pivot) {
    float zoom = glm_clamp(plan->zoom * factor, fitting_zoom(plan, draft) / 2, NEAREST_ZOOM);
    Vec2 drift =
        glms_vec2_scale(glms_vec2_sub(pivot, rect_middle(plan->room)), 1 - zoom / plan->zoom);
    plan->zoom = zoom;
    plan_pan(plan, draft, drift);
}

void plan_visit(Plan *plan, Cell cell) {
    if (!plan->fitted || plan->zoom < LEAST_TILE) {
        plan->centre = v2((float)cell.x + 0.5f, (float)cell.y + 0.5f);
        plan->zoom = glm_max(plan->zoom, 2 * LEAST_TILE);
        plan->fitted = false;
    }
}

Cell plan_cell_at(const Plan *plan, Vec2 point) {
    Vec2 offset = glms_vec2_divs(glms_vec2_sub(point, rect_middle(plan->room)), plan->zoom);
    return cell_containing(glms_vec2_add(plan->centre, offset));
}

Rect plan_rect(const Plan *plan, Area area) {
    Vec2 middle = rect_middle(plan->room);
    return (Rect){middle.x + ((float)area.corner.x - plan->centre.x) * plan->zoom,
                  middle.y + ((float)area.corner.y - plan->centre.y) * plan->zoom,
                  (float)area.size.x * plan->zoom, (float)area.size.y * plan->zoom};
}

static Rect cell_rect(const Plan *plan, Cell cell) {
    return plan_rect(plan, (Area){cell, {1, 1}});
}

Vec2 plan_middle(const Plan *plan, Cell cell) {
    return rect_middle(cell_rect(plan, cell));
}

Area plan_area_in_view(const Plan *plan, const Draft *draft) {
    Rect room = plan->room;
    Cell low = plan_cell_at(plan, v2(room.x, room.y));
    Cell high = plan_cell_at(plan, v2(room.x + room.width, room.y + room.height));
    low = (Cell){int_clamp(low.x, 0, draft->size.x), int_clamp(low.y, 0, draft->size.y)};
    return (Area){low,
                  {int_clamp(high.x + 1, low.x, draft->size.x) - low.x,
                   int_clamp(high.y + 1, low.y, draft->size.y) - low.y}};
}

static const bool *cut_off_row(const Draft *draft, const Findings *findings, int y) {
    static const bool NONE[MAP_MAX_SIDE];
    return findings && cell_equals(findings->size, draft->size)
               ? &findings->cut_off[y * draft->size.x]
               : NONE;
}

// What is cut off is striped as well as reddened.
static void colour_pixel(uint8_t pixel[4], const Legend *legend, uint8_t shown, Cell cell) {
    uint32_t colour = legend->paints[shown & ~SHOWN_CUT_OFF].colour;
    if (shown & SHOWN_CUT_OFF) {
        colour = (cell.x + cell.y) % 8 < 3 ? 0xD81828 : (colour >> 1 & 0x7F7F7F) + 0x702020;
    }
    memcpy(pixel, (uint8_t[]){colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF, 0xFF}, 4);
}

static void update_row(Plan *plan, const Draft *draft, const bool *cut_off, int y, bool all) {
    uint8_t now[MAP_MAX_SIDE];
    uint8_t pixels[MAP_MAX_SIDE][4];
    uint8_t *shown = &plan->shown[y * draft->size.x];
    // Both kinds use the same codes, so a temple's are moved above any of a dungeon's.
    uint8_t kind = draft->legend->kind == MAP_TEMPLE ? 0x70 : 0;
    for (int x = 0; x < draft->size.x; x++) {
        now[x] = (uint8_t)(draft->cells[y][x] | kind | cut_off[x] * SHOWN_CUT_OFF);
    }
    if (all || memcmp(now, shown, (size_t)draft->size.x) != 0) {
        memcpy(shown, now, (size_t)draft->size.x);
        for (int x = 0; x < draft->size.x; x++) {
            colour_pixel(pixels[x], draft->legend, now[x] ^ kind, (Cell){x, y});
        }
        texture_update(plan->mosaic, 0, y, draft->size.x, 1, pixels[0]);
    }
}

static void draw_mosaic(Plan *plan, Canvas *canvas, const Draft *draft, const Findings *findings) {
    Cell size = draft->size;
    bool fresh = !plan->mosaic || plan->mosaic->width != size.x || plan->mosaic->height != size.y;
    int findings_revision = findings ? findings->revision : 0;
    if (fresh) {
        canvas_flush(canvas);
        plan_release(plan);
        plan->mosaic = texture_new(&plan->arena, size.x, size.y, NULL, TEXTURE_MOSAIC);
        plan->shown = ARENA_NEW(&plan->arena, uint8_t, size.x * size.y);
    }
    if (fresh || plan->revision != draft->revision ||
        plan->findings_revision != findings_revision) {
        for (int y = 0; y < size.y; y++) {
            update_row(plan, draft, cut_off_row(draft, findings, y), y, fresh);
        }
    }
    plan->revision = draft->revision;
    plan->findings_revision = findings_revision;
    Area area = plan_area_in_view(plan, draft);
    Rect rect = plan_rect(plan, area);
    Rect uv = {(float)area.corner.x / (float)size.x, (float)area.corner.y / (float)size.y,
               (float)area.size.x / (float)size.x, (float)area.size.y / (float)size.y};
    canvas_image(canvas, plan->mosaic, uv, rect_middle(rect), v2(rect.width, rect.height), 0,
                 UI_WHITE);
}

// A terrace is tinted by its storey.
static void draw_terraces(const Plan *plan, Canvas *canvas, Area area, const Findings *findings) {
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        Cell cell = area_cell(area, i);
        int storey = findings->storeys[cell.y * findings->size.x + cell.x];
        if (storey > 0) {
            canvas_rect(canvas, cell_rect(plan, cell),
                        colour_faded(v4(0.85f, 0.35f, 0.1f, 1), 0.14f * (float)int_min(storey, 4)));
        }
    }
}

void plan_draw(Plan *plan, Canvas *canvas, const Draft *draft, const Findings *findings) {
    if (plan->fitted) {
        plan_fit(plan, draft);
    }
    if (plan->zoom < LEAST_TILE) {
        draw_mosaic(plan, canvas, draft, findings);
        return;
    }
    Area area = plan_area_in_view(plan, draft);
    Cell end = cell_add(area.corner, area.size);
    for (int y = area.corner.y; y < end.y; y++) {
        for (int x = area.corner.x; x < end.x; x++) {
            // In a level these only dress a cell, and the things themselves are drawn over it.
            uint8_t code = draft->cells[y][x];
            bool is_dressing = draft->is_level && code != TILE_EXIT && tile_kind(draft, code);
            artwork_draw_tile(plan->artwork, canvas, draft->legend->kind,
                              is_dressing ? TILE_FLOOR : code, cell_rect(plan, (Cell){x, y}), 1);
        }
    }
    if (findings && findings->storeys && cell_equals(findings->size, draft->size)) {
        draw_terraces(plan, canvas, area, findings);
    }
    for (int y = area.corner.y; y < end.y; y++) {
        const bool *cut_off = cut_off_row(draft, findings, y);
        for (int x = area.corner.x; x < end.x; x++) {
            if (cut_off[x]) {
                artwork_draw_icon(plan->artwork, canvas, ICON_HATCH,
                                  plan_middle(plan, (Cell){x, y}), plan->zoom,
                                  colour_faded(v4(0.9f, 0.12f, 0.18f, 1), 0.7f));
            }
        }
    }
}

static void draw_route_in(const Plan *plan, Canvas *canvas, const Findings *findings, float width,
                          Colour colour) {
    const float shortest = 5; // units, so that a far view joins many steps in one line
    Rect view = rect_grown(plan->room, plan->zoom);
    Vec2 from = plan_middle(plan, findings->route[0]);
    for (int i = 1; i < findings->route_count; i++) {
        Cell cell = findings->route[i];
        Cell last = findings->route[i - 1];
        Vec2 to = plan_middle(plan, cell);
        bool leaps = abs(cell.x - last.x) > 1 || abs(cell.y - last.y) > 1;
        if (!leaps && glms_vec2_distance(from, to) < shortest && i + 1 < findings->route_count) {
            continue;
        }
        // Its ends stop short, to leave the start and the goal in sight.
        Vec2 first = glms_vec2_lerp(from, to, i == 1 ? 0.45f : 0);
        Vec2 second = glms_vec2_lerp(to, from, i + 1 == findings->route_count ? 0.45f : 0);
        if (!leaps && rect_contains(view, to)) {
            Vec2 overlap = glms_vec2_scale_as(glms_vec2_sub(to, from), width / 3);
            canvas_line(canvas, glms_vec2_sub(first, overlap), glms_vec2_add(second, overlap),
                        width, colour);
        }
        from = to;
    }
}

void plan_draw_route(const Plan *plan, Canvas *canvas, const Findings *findings) {
    float width = glm_clamp(plan->zoom / 11, 1.6f, 4);
    if (findings->route_count > 1) {
        draw_route_in(plan, canvas, findings, width + 2.2f, v4(0.04f, 0.13f, 0.3f, 1));
        draw_route_in(plan, canvas, findings, width, v4(0.4f, 0.88f, 1, 1));
        Rect end = cell_rect(plan, findings->route[0]);
        plan_draw_icon(plan, canvas, ICON_STAR, v2(end.x, end.y), 13, v4(0.4f, 0.88f, 1, 1));
    }
}

void plan_draw_icon(const Plan *plan, Canvas *canvas, Icon icon, Vec2 point, float size,
                    Colour colour) {
    if (rect_contains(plan->room, point)) {
        Colour rim = colour_faded(v4(0.04f, 0.05f, 0.1f, 1), 0.9f);
        float radius = 0.6f * size;
        canvas_round_rect(canvas, rect_grown((Rect){point.x, point.y, 0, 0}, radius), radius, rim,
                          rim);
        artwork_draw_icon(plan->artwork, canvas, icon, point, size, colour);
    }
}

void plan_draw_landmarks(const Plan *plan, Canvas *canvas, const Draft *draft,
                         const Findings *findings) {
    const Legend *legend = draft->legend;
    for (int code = 0; code < legend->count && !draft->is_level && plan->zoom < LEAST_TILE;
         code++) {
        Cell cell;
        if (legend->paints[code].single && draft_find(draft, (uint8_t)code, &cell) &&
            rect_contains(plan->room, plan_middle(plan, cell))) {
            Rect rect = rect_grown(cell_rect(plan, cell), 10 - plan->zoom / 2);
            artwork_draw_tile(plan->artwork, canvas, legend->kind, code, rect, 1);
        }
    }
    for (Flaw flaw = 0; flaw < FLAW_COUNT; flaw++) {
        Cell cell = findings->flaws[flaw].cell;
        if (findings->flaws[flaw].count > 0 && draft_contains(draft, cell)) {
            Rect rect = cell_rect(plan, cell);
            bool is_error = flaw_is_error(flaw);
            plan_draw_icon(plan, canvas, is_error ? ICON_ERROR : ICON_WARNING,
                           v2(rect.x + rect.width, rect.y), 17,
                           is_error ? COLOUR_ERROR : COLOUR_WARNING);
        }
    }
}

static void draw_outline(Canvas *canvas, Rect rect, float width, Colour colour) {
    Rect outer = rect_grown(rect, width);
    canvas_rect(canvas, (Rect){outer.x, outer.y, outer.width, width}, colour);
    canvas_rect(canvas, (Rect){outer.x, rect.y + rect.height, outer.width, width}, colour);
    canvas_rect(canvas, (Rect){outer.x, rect.y, width, rect.height}, colour);
    canvas_rect(canvas, (Rect){rect.x + rect.width, rect.y, width, rect.height}, colour);
}

// Light within dark, so that it shows on any tile.
static void draw_frame(Canvas *canvas, Rect rect, Colour colour) {
    draw_outline(canvas, rect_grown(rect, -1), 4, colour_faded(UI_BLACK, 0.75f));
    draw_outline(canvas, rect, 2, colour);
}

void plan_draw_toolbox(const Plan *plan, Canvas *canvas, const Draft *draft, const Toolbox *toolbox,
                       const Cell *pointed) {
    Rect whole = rect_grown(plan_rect(plan, (Area){{0, 0}, draft->size}), 10);
    Vec2 middle = rect_middle(whole);
    Colour glass = v4(0.95f, 0.3f, 0.8f, 1);
    if (toolbox->mirror_across) {
        canvas_rect(canvas, (Rect){middle.x - 1, whole.y, 2, whole.height}, glass);
    }
    if (toolbox->mirror_down) {
        canvas_rect(canvas, (Rect){whole.x, middle.y - 1, whole.width, 2}, glass);
    }
    if (toolbox->selection.size.x > 0) {
        draw_frame(canvas, plan_rect(plan, toolbox->selection), UI_ACCENT);
    }
    if (!pointed || !draft_contains(draft, *pointed) || toolbox->tool >= TOOL_PAN) {
        return;
    }
    bool paints = toolbox->tool < TOOL_SELECT;
    bool reflects =
        paints && (toolbox->brush != BRUSH_CELL || !draft->legend->paints[toolbox->paint].single);
    for (int image = reflects ? 3 : 0; image >= 0; image--) {
        Cell cell = {
            image & 1 && toolbox->mirror_across ? draft->size.x - 1 - pointed->x : pointed->x,
            image & 2 && toolbox->mirror_down ? draft->size.y - 1 - pointed->y : pointed->y};
        if (image == 0 && paints && toolbox->brush == BRUSH_CELL &&
            toolbox->gesture == GESTURE_IDLE) {
            artwork_draw_tile(plan->artwork, canvas, draft->legend->kind, toolbox->paint,
                              cell_rect(plan, cell), 0.6f);
        }
        if (image == 0 || !cell_equals(cell, *pointed)) {
            draw_frame(canvas, cell_rect(plan, cell), image == 0 ? UI_WHITE : glass);
        }
    }
}
