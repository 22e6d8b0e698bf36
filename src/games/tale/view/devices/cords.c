// Chains and ropes snap taut as their wire comes on, and light runs along them, as it does along a
// groove. It runs from the first place to the last, so it shows which end is the cause.
#include "games/tale/view/devices/cords.h"

#include "engine/core/matrix.h"
#include "games/tale/view/devices/device_view.h"

static const float SECTION = 1.5f; // metres: the length of the models
static const float SEEN_WITHIN = 55;
static const float LINKS_WITHIN = 34;   // beyond that, only its lights show
static const float IN_THE_FACE = 0.55f; // he walks through them, and they would blind him
static const float SLACK = 0.06f;       // of a span
static const float BEAD_GAP = 1.6f;     // metres between its lights, which run while it is on
static const float BEAD_SPEED = 4;
static const Colour GOLD = {{1, 0.7f, 0.25f, 0}};
static const Colour BLUE = {{0.2f, 0.36f, 0.6f, 0}};

static Vec3 hanging(Vec3 from, Vec3 to, float sag, float share) {
    return vec3_raised(vec3_lerp(from, to, share), -4 * sag * share * (1 - share));
}

static bool is_seen(const Drawing *drawing, Vec3 point) {
    return device_view_is_near(drawing, point, SEEN_WITHIN) && drawing_shows(drawing, point);
}

void cord_draw(const Drawing *drawing, ShapeId shape, Vec3 from, Vec3 to, float sag) {
    int sections = int_max((int)roundf(vec3_distance(from, to) / SECTION), 1);
    for (int i = 0; i < sections; i++) {
        Vec3 start = hanging(from, to, sag, (float)i / (float)sections);
        Vec3 along = vec3_sub(hanging(from, to, sag, (float)(i + 1) / (float)sections), start);
        Vec3 eye = drawing->camera->eye;
        float distance = vec3_distance(eye, nearest_on_segment(start, vec3_add(start, along), eye));
        if (distance < IN_THE_FACE || distance > LINKS_WITHIN || !is_seen(drawing, start)) {
            continue;
        }
        Vec3 across = direction_of(yaw_to(from, to) + PI / 2, 0);
        Mat4 matrix = {.col = {glms_vec4(across, 0), glms_vec4(vec3_scale(along, 1 / SECTION), 0),
                               glms_vec4(vec3_normalize(vec3_cross(across, along)), 0),
                               glms_vec4(start, 1)}};
        shape_draw_figure(drawing->renderer, drawing->assets->shapes[shape],
                          &(Figure){.matrix = matrix,
                                    .tint = glms_vec3_adds(drawing_tint(drawing, start), 0.5f)});
    }
}

static Vec3 ground_under(const Drawing *drawing, Vec3 point) {
    return level_ground(drawing->level, point);
}

// It hangs no lower than the ground under its middle.
static float sag_of(const Drawing *drawing, const Device *cord, int span) {
    Vec3 middle = vec3_lerp(cord->points[span], cord->points[span + 1], 0.5f);
    float room = glm_max(middle.y - ground_under(drawing, middle).y - 0.1f, 0);
    float slack = SLACK * flat_distance(cord->points[span], cord->points[span + 1]);
    return glm_min(slack, room) * (1 - 0.9f * device_view_lift(drawing, cord));
}

static void draw(const Drawing *drawing, const Device *cord) {
    for (int i = 0; i + 1 < cord->point_count; i++) {
        cord_draw(drawing, cord->kind == &CHAIN ? SHAPE_CHAIN : SHAPE_ROPE, cord->points[i],
                  cord->points[i + 1], sag_of(drawing, cord, i));
    }
}

// A groove between two places on the ground keeps to the ground.
static Vec3 point_on(const Drawing *drawing, const Device *cord, int span, float share) {
    Vec3 from = cord->points[span];
    Vec3 to = cord->points[span + 1];
    if (cord->kind != &GROOVE) {
        return hanging(from, to, sag_of(drawing, cord, span), share);
    }
    Vec3 point = vec3_lerp(from, to, share);
    bool is_grounded =
        from.y == ground_under(drawing, from).y && to.y == ground_under(drawing, to).y;
    return vec3_raised(is_grounded ? ground_under(drawing, point) : point, 0.06f);
}

// Its light fades before it can cross his face.
static Colour light_at(const Drawing *drawing, Vec3 point, bool is_lit) {
    return colour_faded(is_lit ? GOLD : BLUE,
                        ramp(1, 1.8f, vec3_distance(point, drawing->camera->eye)));
}

// `lit` is the share of it, from its start, that the light has reached.
static void draw_groove(const Drawing *drawing, const Device *groove, int span, float lit) {
    int pieces = 1 + (int)vec3_distance(groove->points[span], groove->points[span + 1]);
    for (int i = 0; i < pieces; i++) {
        float share = (float)i / (float)pieces;
        Vec3 from = point_on(drawing, groove, span, share);
        if (is_seen(drawing, from)) {
            Vec3 to = point_on(drawing, groove, span, (float)(i + 1) / (float)pieces);
            Vec3 nearest = nearest_on_segment(from, to, drawing->camera->eye);
            sprite_draw_line(drawing->pen, from, to, share < lit ? 0.08f : 0.055f,
                             light_at(drawing, nearest, share < lit));
        }
    }
}

static void draw_light(const Drawing *drawing, const Device *cord) {
    float reached = device_view_lift(drawing, cord) * (float)(cord->point_count - 1);
    float next = fmodf(reached > 0 ? BEAD_SPEED * drawing->time : 0, BEAD_GAP);
    for (int span = 0; span + 1 < cord->point_count; span++) {
        float length = vec3_distance(cord->points[span], cord->points[span + 1]);
        float lit = reached - (float)span;
        if (cord->kind == &GROOVE) {
            draw_groove(drawing, cord, span, lit);
        }
        int beads = (int)ceilf((length - next) / BEAD_GAP);
        for (int i = 0; i < beads && length > 0; i++) {
            float share = (next + (float)i * BEAD_GAP) / length;
            Vec3 bead = point_on(drawing, cord, span, share);
            if (is_seen(drawing, bead) && (share < lit || cord->kind != &GROOVE)) {
                float far = 0.006f * vec3_distance(bead, drawing->camera->eye);
                sprite_draw(drawing->pen, SPRITE_GLOW, bead, (share < lit ? 0.24f : 0.07f) + far, 0,
                            light_at(drawing, bead, share < lit));
            }
        }
        next += (float)beads * BEAD_GAP - length;
    }
}

const DeviceView CHAIN_VIEW = {&CHAIN, NULL, draw, draw_light};
const DeviceView ROPE_VIEW = {&ROPE, NULL, draw, draw_light};
const DeviceView GROOVE_VIEW = {&GROOVE, NULL, NULL, draw_light};
