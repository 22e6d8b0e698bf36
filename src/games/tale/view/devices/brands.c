#include "games/tale/view/devices/brands.h"

#include "engine/core/matrix.h"
#include "games/tale/rules/mark.h"

enum { TONGUES = 8 };

static bool is_seen_from_within(const Drawing *drawing, int index) {
    return index == 0 && !drawing->moment->camera;
}

static bool carries_one(const Drawing *drawing, int index) {
    const Mark *mark = &drawing->state->marks[index];
    return mark->has_flame && mark->health > 0;
}

// His hands are full, so it is stuck through the strap of his pack.
static Vec3 head_of(const Drawing *drawing, int index) {
    const Camera *camera = drawing->camera;
    const Moment *moment = drawing->moment;
    const Mark *mark = &drawing->state->marks[index];
    if (is_seen_from_within(drawing, index)) {
        float edge = 0.6f * camera->lens * renderer_aspect(drawing->renderer);
        Vec3 ahead = vec3_along(camera->eye, camera->ahead, 0.6f);
        return vec3_along(vec3_along(ahead, camera->right, -0.76f * edge), camera->up, -0.06f);
    }
    Vec3 feet = vec3_lerp(moment->before->marks[index].feet, mark->feet, moment->share);
    return vec3_add(feet, vec3_turned(v3(0.14f, mark->eye_height + 0.35f, -0.2f), mark->yaw));
}

void brands_add_lamps(Atmosphere *atmosphere, const Drawing *drawing) {
    for (int i = 0; i < COUNT_OF(drawing->state->marks); i++) {
        if (carries_one(drawing, i)) {
            float flicker = 1 + 0.15f * noise_at((uint32_t)i, 7 * drawing->time, 0);
            float gain = drawing_is_outdoors(drawing) ? 1 : 0.4f;
            atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                                (Lamp){vec3_raised(head_of(drawing, i), 0.3f), 11,
                                       vec3_scale(v3(1.1f, 0.55f, 0.18f), gain * flicker)});
        }
    }
}

// It streams back from whoever runs with it.
static void draw_flame(const Drawing *drawing, Vec3 head, Vec3 velocity, float size) {
    for (int i = 0; i < TONGUES; i++) {
        float age = fmodf(2.2f * drawing->time + (float)i / TONGUES, 1);
        Vec3 point = vec3_along(head, direction_of(2.4f * (float)i, 0), 0.2f * size * (1 - age));
        point = vec3_along(point, vec3_flat(velocity), -0.1f * size * age * age);
        sprite_draw(drawing->pen, i % 2 ? SPRITE_FLAME : SPRITE_FLAME_TALL,
                    vec3_raised(point, size * (0.35f + 1.2f * age)), size * (1 - 0.5f * age), 0,
                    colour_faded(v4(1, 0.55f - 0.25f * age, 0.14f, 0.15f), sinf(PI * age)));
    }
    float distance = vec3_distance(head, drawing->camera->eye);
    sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(head, 0.6f * size),
                2.2f * size + 0.025f * distance, 0, v4(0.5f, 0.24f, 0.06f, 0));
}

void brands_draw(const Drawing *drawing) {
    const Camera *camera = drawing->camera;
    for (int i = 0; i < COUNT_OF(drawing->state->marks); i++) {
        if (!carries_one(drawing, i)) {
            continue;
        }
        bool is_own = is_seen_from_within(drawing, i);
        Vec3 head = head_of(drawing, i);
        Mat4 before_eye = {.col = {glms_vec4(vec3_scale(camera->right, -1), 0),
                                   glms_vec4(camera->up, 0), glms_vec4(camera->ahead, 0),
                                   glms_vec4(head, 1)}};
        shape_draw_figure(
            drawing->renderer, drawing->assets->shapes[SHAPE_BRAND],
            &(Figure){.matrix = is_own ? glms_rotate_z(before_eye, -0.12f) : placement(head, 0, 1),
                      .tint = v3(1, 1, 1)});
        draw_flame(drawing, head, drawing->state->marks[i].velocity, is_own ? 0.07f : 0.2f);
    }
}
