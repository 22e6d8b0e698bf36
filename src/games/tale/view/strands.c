#include "games/tale/view/strands.h"

static const float THICKNESS = 0.006f; // metres, from its middle
static const float HALO = 5;           // times that

Colour strand_light(Vec3 hue, float strength) {
    return glms_vec4(vec3_scale(glms_vec3_sqrt(hue), strength), 0);
}

// Its edges are shared from one length to the next, so that a bend shows no gap.
static void draw_ribbon(const Drawing *drawing, const Vec3 *points, int count, float widening,
                        Colour colour) {
    Rect cell = sprite_cell(SPRITE_GLOW);
    float middle = cell.x + cell.width / 2;
    float along = 0;
    Corner corners[4] = {0};
    for (int i = 0; i < count; i++) {
        Vec3 before = points[int_max(i - 1, 0)];
        Vec3 heading = vec3_sub(points[int_min(i + 1, count - 1)], before);
        Vec3 to_eye = vec3_sub(drawing->camera->eye, points[i]);
        float range = vec3_norm(to_eye);
        float radius = glm_clamp(THICKNESS * range, THICKNESS / 3, THICKNESS);
        radius = glm_max(radius, 1.3f * renderer_pixel_size(drawing->renderer, range));
        Vec3 side = vec3_scale(vec3_normalize(vec3_cross(heading, to_eye)), widening * radius);
        along += vec3_distance(before, points[i]);
        float bead = glm_pow2(glm_max(sinf(2.5f * along - 6 * drawing->time), 0));
        Colour here = colour_faded(colour, (0.75f + 0.5f * bead) * ramp(0.12f, 0.3f, range));
        corners[0] = corners[1];
        corners[2] = corners[3];
        corners[1] = (Corner){vec3_add(points[i], side), v2(middle, cell.y), here};
        corners[3] = (Corner){vec3_sub(points[i], side), v2(middle, cell.y + cell.height), here};
        if (i > 0) {
            quads_add(widening < HALO ? drawing->pen.quads : quads_unfiltered(drawing->pen.quads),
                      drawing->pen.sheet, corners);
        }
    }
}

// Its core hides what is behind it, or it would be lost against bright mist.
void strand_draw(const Drawing *drawing, const Vec3 *points, int count, Vec3 hue, float strength) {
    Colour core = strand_light(hue, 1.3f * strength);
    core.w = 0.8f * strength;
    draw_ribbon(drawing, points, count, HALO, strand_light(vec3_mul(hue, hue), 0.3f * strength));
    draw_ribbon(drawing, points, count, 1.6f, core);
}

// Each winds up round the figure, and fades as it leaves the top.
static void draw_loose_end(const Drawing *drawing, Vec3 feet, float height, Vec3 hue,
                           float unravelled, int index) {
    enum { POINTS = 14 };
    float lot = (float)index * 0.618f;
    float life = fmodf(0.22f * drawing->time + lot, 1);
    Vec3 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float share = (float)i / POINTS;
        float angle = TAU * lot + (index % 2 ? -1.0f : 1.0f) * (7 * life + 3.4f * share);
        float radius = 0.15f + 0.03f * sinf(9 * share + angle) +
                       0.45f * unravelled * (lot + share) / (1 + lot);
        float rise = 0.85f * life + 0.14f * share + 0.5f * unravelled * share;
        points[i] = vec3_along(feet, v3(radius * cosf(angle), rise, radius * sinf(angle)), height);
    }
    float presence = index < 3 ? 0.45f * (1 - unravelled) : 0;
    strand_draw(drawing, points, POINTS, hue,
                sinf(PI * life) * glm_max(presence, sinf(PI * unravelled)));
}

void strand_draw_aura(const Drawing *drawing, Vec3 feet, float height, Vec3 hue, float unravelled) {
    Vec3 middle = vec3_raised(feet, 0.55f * height);
    float range = vec3_distance(middle, drawing->camera->eye) / height;
    if (unravelled >= 1 || !camera_sees(drawing->camera, (Sphere){middle, height})) {
        return;
    }
    float halo = 0.3f * ramp(1.5f, 7, range) * (1 - unravelled); // near to, it would cost too much
    if (halo > 0) {
        sprite_draw(drawing->pen, SPRITE_GLOW, middle, 0.8f * height, 0,
                    strand_light(vec3_mul(hue, hue), halo));
    }
    for (int i = 0; i < (unravelled > 0 ? 10 : 3) && range < 14; i++) {
        draw_loose_end(drawing, feet, height, hue, unravelled, i);
    }
}
