#include "editor/plan_level.h"

#include "editor/arranging.h"
#include "editor/cord_path.h"
#include "engine/ui/lettering.h"

#define NIGHT v4(0.03f, 0.04f, 0.07f, 1)
#define WIRE_OFF v4(0.35f, 0.8f, 1, 1)
#define WIRE_NOT v4(1, 0.5f, 0.65f, 1)
#define WIRE_ON v4(1, 0.8f, 0.2f, 1)

enum { BUSY_WIRES = 40 }; // with more, only the chosen thing's are bold

static Colour family_colour(const Form *form) {
    static const uint32_t COLOURS[FAMILY_COUNT + 1] = {
        0xC03C30, 0x981C48, 0x8C5838, 0xA85C90, 0xB87410, 0x3468C0, 0x687080,
        0x1484A0, 0x807058, 0x30904C, 0x7050C0, 0x508078, 0x785878, 0x508078};
    return plan_colour(COLOURS[form ? kind_of(form).family : FAMILY_COUNT]);
}

Vec2 plan_point(const Plan *plan, Vec2 at) {
    return glms_vec2_add(plan_middle(plan, (Cell){0, 0}), glms_vec2_scale(at, plan->zoom));
}

Vec2 plan_place(const Plan *plan, Vec2 point) {
    return glms_vec2_divs(glms_vec2_sub(point, plan_middle(plan, (Cell){0, 0})), plan->zoom);
}

float plan_reach(const Plan *plan) {
    return glm_clamp(0.44f * plan->zoom, 4, 17) / plan->zoom;
}

static void draw_disc(Canvas *canvas, Vec2 centre, float radius, Colour colour) {
    canvas_round_rect(canvas, rect_grown((Rect){centre.x, centre.y, 0, 0}, radius), radius, colour,
                      colour);
}

void badge_draw(const Artwork *artwork, Canvas *canvas, const Form *form, Vec2 centre, float radius,
                float opacity) {
    draw_disc(canvas, centre, radius + 1, colour_faded(NIGHT, opacity));
    draw_disc(canvas, centre, radius, colour_faded(family_colour(form), opacity));
    artwork_draw_glyph(artwork, canvas, kind_glyph(form), centre, 1.6f * radius,
                       colour_faded(UI_WHITE, opacity));
}

static void draw_box(Canvas *canvas, Rect rect, Colour colour) {
    const Vec2 corners[] = {v2(rect.x, rect.y), v2(rect.x + rect.width, rect.y),
                            v2(rect.x + rect.width, rect.y + rect.height),
                            v2(rect.x, rect.y + rect.height)};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        canvas_line(canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], 1.5f, colour);
    }
}

static void draw_circle(Canvas *canvas, Vec2 centre, float radius, float width, Colour colour) {
    enum { PIECES = 32 };
    for (int i = 0; i < PIECES; i++) {
        float from = TAU * (float)i / PIECES;
        float to = from + TAU / PIECES;
        canvas_line(canvas, v2(centre.x + radius * cosf(from), centre.y + radius * sinf(from)),
                    v2(centre.x + radius * cosf(to), centre.y + radius * sinf(to)), width, colour);
    }
}

static float facing_of(const Thing *thing) {
    ThingSetting facing = thing_setting(thing, "facing");
    return facing.count > 0 ? way_degrees(facing.values[0]) * DEGREES : 0;
}

// As the game decides: along its corridor, unless it is turned.
static float corridor_facing(const Draft *draft, const Thing *thing) {
    Cell cell = cell_nearest(thing->at);
    bool runs_east = !draft_is_open(draft, cell_add(cell, GRID_STEPS[0])) &&
                     !draft_is_open(draft, cell_add(cell, GRID_STEPS[2]));
    return facing_of(thing) == 0 && runs_east ? PI / 2 : facing_of(thing);
}

static void draw_door(const Plan *plan, Canvas *canvas, const Draft *draft, const Thing *door) {
    float yaw = corridor_facing(draft, door);
    Vec2 half = glms_vec2_scale(v2(cosf(yaw), -sinf(yaw)),
                                thing_number(door, "width", TEMPLE_CELL) / TEMPLE_CELL / 2);
    canvas_line(canvas, plan_point(plan, glms_vec2_sub(door->at, half)),
                plan_point(plan, glms_vec2_add(door->at, half)), plan->zoom / 4,
                v4(0.55f, 0.72f, 1, 1));
}

// A bridge's deck, or what a rockfall comes down on.
static void draw_span(const Plan *plan, Canvas *canvas, const Draft *draft, const Thing *thing) {
    bool is_bridge = thing_is(thing, "bridge");
    float yaw = is_bridge ? facing_of(thing) : corridor_facing(draft, thing);
    Vec2 half = glms_vec2_scale(v2(sinf(yaw), cosf(yaw)),
                                thing_number(thing, "length", 3) / TEMPLE_CELL / 2);
    canvas_line(canvas, plan_point(plan, glms_vec2_sub(thing->at, half)),
                plan_point(plan, glms_vec2_add(thing->at, half)),
                plan->zoom * (is_bridge ? 0.7f : 1),
                colour_faded(v4(0.72f, 0.6f, 0.45f, 1), is_bridge ? 0.8f : 0.35f));
}

// The ways that the game has found, as rows of dots.
static void draw_ways(const Plan *plan, Canvas *canvas, const Draft *draft,
                      const PlanOverlay *overlay) {
    const LevelCheck *check = overlay->check;
    for (int i = 0; i < check->step_count && check->revision == draft->revision; i++) {
        WayStep step = check->steps[i];
        bool is_chosen = step.thing == overlay->toolbox->chosen;
        Colour colour = family_colour(draft_thing(draft, step.thing)->form);
        draw_disc(canvas, plan_middle(plan, step.cell), plan->zoom / (is_chosen ? 8 : 12),
                  glms_vec4_lerp(colour, UI_WHITE, is_chosen ? 0.7f : 0.3f));
    }
}

// The ground that it covers, or watches.
static void draw_extent(const Plan *plan, Canvas *canvas, const Thing *thing, bool is_chosen,
                        bool is_busy) {
    Colour colour = glms_vec4_lerp(family_colour(thing->form), UI_WHITE, 0.3f);
    bool is_zone = thing_is(thing, "zone");
    float radius = thing_number(thing, "radius", 0) / TEMPLE_CELL * plan->zoom;
    Rect rect = {plan_point(plan, thing->low).x, plan_point(plan, thing->low).y,
                 (thing->high.x - thing->low.x) * plan->zoom,
                 (thing->high.y - thing->low.y) * plan->zoom};
    if (thing_is(thing, "pool") || thing_is(thing, "belt")) {
        colour = thing_setting(thing, "molten").property ? look_colour(LOOK_FORGE) : colour;
        canvas_rect(canvas, rect_grown(rect, plan->zoom / 2), colour_faded(colour, 0.4f));
    } else if (thing_is(thing, "block")) {
        canvas_rect(canvas,
                    rect_grown(rect, plan->zoom / (thing_setting(thing, "size").property ? 8 : 2)),
                    colour_faded(colour, 0.6f));
    } else if (!is_chosen && (is_busy || !is_zone)) {
        return;
    } else if (rect.width + rect.height > 0) {
        draw_box(canvas, rect, colour_faded(colour, is_chosen ? 1 : 0.5f));
    } else if (radius > 0) {
        draw_circle(canvas, plan_point(plan, thing->at), radius, 1.5f,
                    colour_faded(colour, is_chosen ? 1 : 0.5f));
    }
}

// It bows to one side, so that it does not hide what lies in a row between its ends.
static void draw_wire(Canvas *canvas, Vec2 from, Vec2 to, float radius, float width,
                      Colour colour) {
    enum { PIECES = 12 };
    Vec2 way = glms_vec2_sub(to, from);
    Vec2 bend = glms_vec2_add(point_between(from, to), v2(0.18f * way.y, -0.18f * way.x));
    Vec2 heading = glms_vec2_normalize(glms_vec2_sub(to, bend));
    to = glms_vec2_sub(to, glms_vec2_scale(heading, radius + 2));
    for (int i = width > 2 ? 0 : PIECES; i < 2 * PIECES; i++) {
        Vec2 ends[2];
        for (int end = 0; end < 2; end++) {
            float share = (float)(i % PIECES + end) / PIECES;
            ends[end] = glms_vec2_lerp(glms_vec2_lerp(from, bend, share),
                                       glms_vec2_lerp(bend, to, share), share);
        }
        canvas_line(canvas, ends[0], ends[1], i < PIECES ? width + 2.5f : width,
                    i < PIECES ? NIGHT : colour);
    }
    for (int side = -1; side <= 1; side += 2) {
        Vec2 barb = glms_vec2_rotate(heading, 0.5f * (float)side);
        canvas_line(canvas, glms_vec2_sub(to, glms_vec2_scale(barb, 3 + 2.5f * width)), to, width,
                    colour);
    }
}

static bool is_lit(const PlanOverlay *overlay, uint32_t key) {
    bool lit = false;
    for (size_t i = 0; overlay && i < overlay->lit->size / sizeof(uint32_t); i++) {
        lit |= ((const uint32_t *)overlay->lit->data)[i] == key;
    }
    return lit;
}

static void draw_wires(const Plan *plan, Canvas *canvas, const Outline *outline,
                       const PlanOverlay *overlay) {
    int chosen = overlay->toolbox->chosen;
    for (const Wire *wire = outline->wires; wire < outline->wires + outline->wire_count; wire++) {
        const Thing *to = &outline->things[wire->to];
        const Thing *from = wire->from == NO_THING ? to : &outline->things[wire->from];
        bool is_own = wire->from == chosen || wire->to == chosen;
        bool is_bold = is_own || outline->wire_count <= BUSY_WIRES;
        if (from == to || !from->is_shown || !to->is_shown ||
            (!is_own && !wire_is_condition(wire)) || (!is_bold && thing_is(to, "goal"))) {
            continue;
        }
        Colour colour = wire->is_negated ? WIRE_NOT : WIRE_OFF;
        colour =
            wire_is_condition(wire) && is_lit(overlay, name_key(wire->term)) != wire->is_negated
                ? WIRE_ON
                : colour;
        colour = wire_is_condition(wire) ? colour : UI_DIM;
        draw_wire(canvas, plan_point(plan, from->at), plan_point(plan, to->at),
                  plan_reach(plan) * plan->zoom, is_bold && wire_is_condition(wire) ? 2.5f : 1.2f,
                  colour_faded(colour, is_bold ? 1 : 0.3f));
    }
}

static void draw_badge(const Plan *plan, Canvas *canvas, const Thing *thing, Colour rim) {
    Vec2 centre = plan_point(plan, thing->at);
    float radius = plan_reach(plan) * plan->zoom * (thing->is_floating ? 0.75f : 1);
    ThingSetting facing = thing_setting(thing, "facing");
    if (!rect_contains(rect_grown(plan->room, radius), centre)) {
        return;
    }
    if (facing.count > 0 && !thing_is(thing, "door")) {
        float yaw = way_degrees(facing.values[0]) * DEGREES;
        draw_disc(canvas,
                  v2(centre.x + 1.1f * radius * sinf(yaw), centre.y + 1.1f * radius * cosf(yaw)),
                  0.3f * radius, UI_WHITE);
    }
    if (rim.w > 0) {
        draw_disc(canvas, centre, radius + 3.5f, rim);
    }
    if (thing_is(thing, "start")) {
        float yaw = facing.count > 0 ? way_degrees(facing.values[0]) * DEGREES : 0;
        draw_disc(canvas, centre, radius, family_colour(thing->form));
        artwork_draw_turned_glyph(plan->artwork, canvas, kind_glyph(thing->form), centre,
                                  1.6f * radius, PI - yaw, UI_WHITE);
    } else if (thing_is(thing, "glow") && rim.w == 0) { // bare, or it is taken for a plate
        artwork_draw_glyph(plan->artwork, canvas, kind_glyph(thing->form), centre, 1.3f * radius,
                           v4(1, 0.95f, 0.75f, 0.55f));
    } else {
        badge_draw(plan->artwork, canvas, thing->form, centre, radius, 1);
    }
}

static void draw_cord(const Plan *plan, Canvas *canvas, const CordPath *path, float opacity) {
    for (int i = 1; i < path->count; i++) {
        canvas_line(canvas, plan_point(plan, path->points[i - 1].at),
                    plan_point(plan, path->points[i].at), 2,
                    colour_faded(v4(0.9f, 0.85f, 0.7f, 1), opacity));
    }
}

static void draw_buds(const Plan *plan, Canvas *canvas, const CordPath *path, const Thing *cord,
                      float radius) {
    for (int i = 0; i < cord_path_buds(path); i++) {
        Vec2 bud = plan_point(plan, cord_path_bud(path, cord, i, plan_reach(plan)));
        draw_disc(canvas, bud, radius + 1, UI_WHITE);
        draw_disc(canvas, bud, radius, NIGHT);
        artwork_draw_icon(plan->artwork, canvas, ICON_PLUS, bud, 1.7f * radius, UI_WHITE);
    }
}

// Its other places can be dragged, and a wire pulled from its socket.
static void draw_chosen(const Plan *plan, Canvas *canvas, const Outline *outline,
                        const Thing *thing) {
    float radius = glm_max(0.42f * plan_reach(plan) * plan->zoom, 3);
    Anchor anchors[THING_MOST_ANCHORS];
    int count = thing_anchors(thing, anchors);
    CordPath path = cord_path_of(outline, thing);
    draw_cord(plan, canvas, &path, 1);
    if (thing->is_shown) {
        draw_buds(plan, canvas, &path, thing, radius);
    }
    for (int i = 0; i < count; i++) {
        Vec2 point = plan_point(plan, anchors[i].at);
        Vec2 before = plan_point(plan, i > 0 && !anchors[i].key[0] ? anchors[i - 1].at : thing->at);
        if (thing_has_handle(thing, &anchors[i])) {
            Rect handle = rect_grown((Rect){point.x, point.y, 0, 0}, 0.7f * radius);
            if (path.count == 0 && (i > 0 || thing->is_shown)) {
                canvas_line(canvas, before, point, 1, colour_faded(UI_WHITE, 0.4f));
            }
            canvas_rect(canvas, rect_grown(handle, 1.5f), NIGHT);
            canvas_rect(canvas, handle, UI_WHITE);
        }
    }
    if (thing->is_shown) {
        draw_badge(plan, canvas, thing, UI_WHITE);
    }
    if (thing->is_shown && thing_is_source(thing)) {
        Vec2 socket = plan_point(plan, arranging_socket(thing, plan_reach(plan)));
        draw_disc(canvas, socket, radius + 1.5f, NIGHT);
        draw_disc(canvas, socket, radius, WIRE_OFF);
        draw_disc(canvas, socket, 0.45f * radius, NIGHT);
    }
}

static void draw_hand(const Plan *plan, Canvas *canvas, const Draft *draft,
                      const PlanOverlay *overlay) {
    const Toolbox *toolbox = overlay->toolbox;
    const Outline *outline = draft_outline(draft);
    const Form *form = arranging_form(toolbox, draft);
    bool is_wiring = toolbox->gesture == GESTURE_WIRE;
    float radius = plan_reach(plan) * plan->zoom;
    int under =
        outline_thing_at(outline, toolbox->pointer, plan_reach(plan) * (is_wiring ? 1.3f : 1));
    if (is_wiring) {
        draw_wire(
            canvas, plan_point(plan, outline->things[toolbox->gripped].at),
            plan_point(plan, under == NO_THING ? toolbox->pointer : outline->things[under].at),
            under == NO_THING ? 0 : radius, 2.5f, UI_WHITE);
    }
    if (!overlay->is_pointing || (!form && toolbox->tool < TOOL_ARRANGE)) {
        return;
    }
    if (under != NO_THING) {
        draw_circle(canvas, plan_point(plan, outline->things[under].at), radius + 3, 2, UI_ACCENT);
    } else if (form && toolbox->gesture == GESTURE_IDLE) {
        badge_draw(plan->artwork, canvas, form, plan_middle(plan, cell_nearest(toolbox->pointer)),
                   radius, 0.6f);
    }
}

static void draw_notes(const Plan *plan, Canvas *canvas, const Draft *draft,
                       const LevelCheck *check) {
    for (int i = check->count - 1; i >= 0 && check->revision == draft->revision; i--) {
        const LevelNote *note = &check->notes[i];
        bool is_error = note->problem.severity == SEVERITY_ERROR;
        if (note->thing != NO_THING && draft_thing(draft, note->thing)->is_shown) {
            Vec2 at = glms_vec2_subs(draft_thing(draft, note->thing)->at, 0.9f * plan_reach(plan));
            plan_draw_icon(plan, canvas, is_error ? ICON_ERROR : ICON_WARNING, plan_point(plan, at),
                           glm_clamp(plan_reach(plan) * plan->zoom, 8, 14),
                           is_error ? COLOUR_ERROR : COLOUR_WARNING);
        }
    }
}

void plan_draw_things(const Plan *plan, Canvas *canvas, const Draft *draft,
                      const PlanOverlay *overlay) {
    const Outline *outline = draft_outline(draft);
    const Thing *chosen = overlay ? toolbox_chosen(overlay->toolbox, draft) : NULL;
    bool is_busy = !overlay || outline->wire_count > BUSY_WIRES;
    for (int i = 0; i < outline->count; i++) {
        const Thing *thing = &outline->things[i];
        if (thing->is_shown) {
            draw_extent(plan, canvas, thing, thing == chosen, is_busy);
        }
        if (thing->is_shown && thing_is(thing, "door")) {
            draw_door(plan, canvas, draft, thing);
        } else if (thing->is_shown && (thing_is(thing, "bridge") || thing_is(thing, "rockfall"))) {
            draw_span(plan, canvas, draft, thing);
        } else if (thing->is_shown && !is_busy) {
            CordPath path = cord_path_of(outline, thing);
            draw_cord(plan, canvas, &path, 0.45f);
        }
    }
    if (overlay) {
        draw_ways(plan, canvas, draft, overlay);
        draw_wires(plan, canvas, outline, overlay);
    }
    // From afar or in a thumbnail, what a player never sees would only crowd out the rest.
    bool hides_unseen = !overlay || (is_busy && plan->zoom < PLAN_LEAST_LABELLED);
    for (int i = 0; i < outline->count; i++) {
        const Thing *thing = &outline->things[i];
        bool is_unseen = thing->is_floating || thing_is(thing, "zone") || thing_is(thing, "glow");
        if (thing->is_shown && !(is_unseen && hides_unseen)) {
            bool is_on = thing_is_source(thing) && is_lit(overlay, thing->key);
            draw_badge(plan, canvas, thing, is_on ? WIRE_ON : UI_CLEAR);
        }
    }
    if (chosen) {
        draw_chosen(plan, canvas, outline, chosen);
    }
    if (overlay) {
        draw_hand(plan, canvas, draft, overlay);
        draw_notes(plan, canvas, draft, overlay->check);
    }
}
