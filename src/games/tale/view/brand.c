#include "games/tale/view/brand.h"

#include "engine/core/matrix.h"

enum { TONGUES = 8 };
static const float FLAME_SIZE = 0.055f; // metres
static const float BRAND_SCALE = 0.7f;

static bool is_carried(const Drawing *drawing) {
    return drawing->state->marks->has_flame && drawing->state->phase == PHASE_PLAY &&
           !drawing->moment->camera && drawing->assets->shapes[SHAPE_BRAND];
}

// Past the muzzle, and clear of the crosshair.
static Vec3 head_of(const Hands *hands, const Camera *camera) {
    Vec3 tip = vec3_along(hands->muzzle, direction_to(hands->grip, hands->muzzle), 0.03f);
    return vec3_along(vec3_along(tip, camera->right, 0.07f), camera->up, 0.07f);
}

void brand_add_lamp(const Hands *hands, const Drawing *drawing, Atmosphere *atmosphere) {
    if (is_carried(drawing)) {
        float flicker = 1 + 0.15f * noise_at(0, 7 * drawing->time, 0);
        float gain = drawing_is_outdoors(drawing) ? 1 : 0.4f;
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            (Lamp){vec3_raised(head_of(hands, drawing->camera), 0.3f), 11,
                                   vec3_scale(v3(1.1f, 0.55f, 0.18f), gain * flicker)});
    }
}

// It streams back as he runs.
static void draw_flame(const Drawing *drawing, Vec3 head) {
    Vec3 wind = vec3_flat(drawing->state->marks->velocity);
    for (int i = 0; i < TONGUES; i++) {
        float age = fmodf(2.2f * drawing->time + (float)i / TONGUES, 1);
        Vec3 offset = vec3_scale(direction_of(2.4f * (float)i, 0), 0.2f * (1 - age));
        offset = vec3_raised(vec3_along(offset, wind, -0.1f * age * age), 0.35f + 1.2f * age);
        sprite_draw(drawing->pen, i % 2 ? SPRITE_FLAME : SPRITE_FLAME_TALL,
                    vec3_along(head, offset, FLAME_SIZE), FLAME_SIZE * (1 - 0.5f * age), 0,
                    colour_faded(v4(1, 0.55f - 0.25f * age, 0.14f, 0.15f), sinf(PI * age)));
    }
    sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(head, 0.6f * FLAME_SIZE), 2.4f * FLAME_SIZE,
                0, v4(0.5f, 0.24f, 0.06f, 0));
}

void brand_draw(const Hands *hands, const Drawing *drawing) {
    if (!is_carried(drawing)) {
        return;
    }
    Vec3 head = head_of(hands, drawing->camera);
    Vec3 along = direction_to(vec3_lerp(hands->grip, hands->muzzle, 0.45f), head);
    Vec3 across = vec3_normalize(vec3_cross(along, drawing->camera->up));
    Mat4 lashed = {.col = {glms_vec4(across, 0), glms_vec4(along, 0),
                           glms_vec4(vec3_cross(across, along), 0), glms_vec4(head, 1)}};
    shape_draw_figure(
        drawing->renderer, drawing->assets->shapes[SHAPE_BRAND],
        &(Figure){.matrix = glms_scale_uni(lashed, BRAND_SCALE), .tint = v3(1, 1, 1)});
    draw_flame(drawing, head);
}
