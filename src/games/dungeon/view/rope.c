#include "games/dungeon/view/rope.h"

enum { TWISTS = 8 }; // from one point to the next; even, so that the stripes stay where they are
static const float RADIUS = 0.085f; // metres

const Colour ROPE_COLOURS[MAX_PLAYERS] = {{{0.95f, 0.1f, 0.2f, 1}}, {{0.6f, 0.2f, 0.95f, 1}}};
const Colour ROPE_GOLD = {{1, 0.82f, 0.15f, 1}};

// A place on the curve, with the way that it runs there.
typedef struct {
    RopePoint point;
    Vec3 along;
} Section;

static RopePoint between(RopePoint from, RopePoint to, float share) {
    return (RopePoint){vec3_lerp(from.at, to.at, share), glm_lerp(from.girth, to.girth, share),
                       glm_lerp(from.glow, to.glow, share)};
}

// A quadratic B-spline. Each span bends round one point, from halfway to each of its neighbours.
static Section section_at(const DungeonWorld *world, const RopePoint *points, int count,
                          bool is_closed, int span, float share) {
    int before = is_closed ? (span + count - 1) % count : int_max(span - 1, 0);
    int after = is_closed ? (span + 1) % count : int_min(span + 1, count - 1);
    RopePoint from = between(points[before], points[span], 0.5f + share / 2);
    RopePoint to = between(points[span], points[after], share / 2);
    Vec3 along = vec3_along(vec3_sub(to.at, from.at), vec3_sub(points[after].at, points[before].at),
                            0.01f); // for the very ends
    RopePoint point = between(from, to, share);
    point.at = on_ground(world, point.at);
    return (Section){point, vec3_normalize(along)};
}

// A band along the rope, between two shares of its radius. It leans, as a twisted strand does.
static void draw_band(const DungeonDrawing *drawing, const Section ends[2], Vec2 edges,
                      Colour first, Colour second) {
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        const Section *end = &ends[i / 2];
        Vec3 to_eye = vec3_sub(drawing->camera->eye, end->point.at);
        Vec3 across = vec3_normalize(vec3_cross(end->along, to_eye));
        Vec3 slant = vec3_along(across, end->along, 0.9f);
        float offset = edges.raw[i % 2] * RADIUS * end->point.girth;
        corners[i] =
            (Corner){vec3_along(end->point.at, slant, offset), .colour = i % 2 ? second : first};
    }
    quads_add(drawing->pen.quads, NULL, corners);
}

static void draw_twist(const DungeonDrawing *drawing, const Section ends[2], bool is_pale,
                       RopeStyle style) {
    float glow = ends[0].point.glow;
    Colour body = glms_vec4_lerp(ROPE_COLOURS[style.hero], ROPE_GOLD, ramp(0, 0.6f, glow));
    body = glms_vec4_lerp(body, v4(1, 1, 0.94f, 1), is_pale ? 0.55f + 0.4f * glow : 0);
    // A dark edge sets it off from pale paving.
    Colour shade = glms_vec4_lerp(v4(0.5f, 0.4f, 0.5f, 1), v4(0.85f, 0.35f, 0.05f, 1), glow);
    Colour edge = colour_faded(glms_vec4_mul(body, shade), 1 - style.fade);
    body = colour_faded(body, 1 - style.fade);
    float range = vec3_distance(ends[0].point.at, drawing->camera->eye);
    if (RADIUS * ends[0].point.girth < 1.6f * renderer_pixel_size(drawing->renderer, range)) {
        body = glms_vec4_lerp(body, edge, 0.4f); // too thin to show both
        draw_band(drawing, ends, v2(-1, 1), body, body);
        return;
    }
    draw_band(drawing, ends, v2(-1, 0), edge, body);
    draw_band(drawing, ends, v2(0, 1), body, edge);
}

static void draw_aura(const DungeonDrawing *drawing, const Section ends[2], RopeStyle style) {
    RopePoint from = ends[0].point;
    if (style.casts_shadow) {
        Vec3 middle = glms_vec3_center(from.at, ends[1].point.at);
        Vec3 along = vec3_flat(vec3_sub(middle, from.at));
        Vec3 across = vec3_normalize(v3(along.z, 0, -along.x));
        quads_add_sprite(drawing->pen.quads, NULL, (Rect){0},
                         on_ground(drawing->world, v3(middle.x, 0.07f, middle.z)), along,
                         vec3_scale(across, RADIUS * from.girth),
                         colour_faded(v4(0.08f, 0.06f, 0.2f, 1), 0.2f * (1 - style.fade)));
    }
    if (from.glow > 0.02f) {
        Colour light = colour_faded(v4(0.85f, 0.38f, 0, 0.7f), from.glow * (1 - style.fade));
        draw_band(drawing, ends, v2(-3.6f, 0), (Colour){0}, light);
        draw_band(drawing, ends, v2(0, 3.6f), light, (Colour){0});
    }
}

void rope_draw(const DungeonDrawing *drawing, const RopePoint *points, int count, RopeStyle style) {
    for (int pass = 0; pass < 2 && count > 1; pass++) {
        for (int span = 0; span < count; span++) {
            if (!camera_sees(drawing->camera, (Sphere){on_ground(drawing->world, points[span].at),
                                                       2 * DUNGEON_CELL})) {
                continue;
            }
            Section ends[2] = {
                [1] = section_at(drawing->world, points, count, style.is_closed, span, 0)};
            int stride = pass == 0 ? 2 : 1; // an aura has no stripes
            for (int twist = stride; twist <= TWISTS; twist += stride) {
                ends[0] = ends[1];
                ends[1] = section_at(drawing->world, points, count, style.is_closed, span,
                                     (float)twist / TWISTS);
                if (pass == 0) {
                    draw_aura(drawing, ends, style);
                } else {
                    draw_twist(drawing, ends, twist % 2, style);
                }
            }
        }
    }
}

void rope_draw_coils(const DungeonDrawing *drawing, Vec3 feet, float scale, float slack) {
    enum { POINTS = 5 };
    for (int coil = 0; coil < 3; coil++) {
        RopePoint points[POINTS];
        for (int i = 0; i < POINTS; i++) {
            float angle = TAU * (float)i / POINTS;
            float radius = 0.66f + 0.05f * (float)coil + slack;
            float height = 0.3f + 0.16f * (float)coil + 0.05f * sinf(angle + 2 * (float)coil);
            Vec3 offset = vec3_raised(vec3_scale(direction_of(angle, 0), radius), height);
            points[i] = (RopePoint){vec3_along(feet, offset, scale), 0.85f * scale, 0.6f};
        }
        rope_draw(drawing, points, POINTS, (RopeStyle){.is_closed = true});
    }
}
