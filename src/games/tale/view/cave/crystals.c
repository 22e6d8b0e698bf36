#include "games/tale/view/cave/crystals.h"

static const float REACH[HUE_COUNT] = {12.5f, 5.5f, 5.5f, 7, 13, 13, 12}; // warnings stand close
static const Vec3 GLOOM = {{0.026f, 0.042f, 0.078f}};
static const Vec3 HUES[HUE_COUNT] = {[HUE_WAY] = {{0.16f, 0.55f, 1}},
                                     [HUE_CHASM] = {{1, 0.2f, 0.1f}},
                                     [HUE_LOW_PASSAGE] = {{0.16f, 0.85f, 0.42f}},
                                     [HUE_GULF] = {{0.3f, 0.42f, 1}},
                                     [HUE_CAVERN] = {{0.66f, 0.25f, 1}},
                                     {{1, 0.5f, 0.1f}},
                                     {{0.3f, 0.85f, 0.85f}}};

static Vec3 heart_of(const Crystal *crystal) {
    return vec3_raised(crystal->position, 1.1f * crystal->scale);
}

Vec3 crystals_light(const Cave *cave, Vec3 point, Vec3 normal) {
    Vec3 light = vec3_scale(GLOOM, 1 + 0.5f * normal.y);
    for (const Crystal *crystal = cave->crystals; crystal < cave->crystals + cave->crystal_count;
         crystal++) {
        float reach = REACH[crystal->hue] * sqrtf(crystal->scale);
        float near = ramp(reach, 0, vec3_distance(point, heart_of(crystal)));
        if (near > 0) {
            float facing = 0.4f + 0.6f * vec3_dot(normal, direction_to(point, heart_of(crystal)));
            light = vec3_along(light, HUES[crystal->hue],
                               1.5f * glm_pow2(near * near) * glm_max(facing, 0.05f));
        }
    }
    return light;
}

Instance crystal_instance(const Crystal *crystal, float time) {
    Instance instance = instance_at(crystal->position, crystal->yaw, crystal->scale);
    instance.tint = vec3_scale(HUES[crystal->hue], 1 + 0.1f * sinf(1.3f * time + 9 * crystal->yaw));
    return instance;
}

// A halo, and now and then a glint at the tallest point.
void crystal_draw_glow(const Drawing *drawing, const Crystal *crystal, float strength) {
    Vec3 eye = drawing->camera->eye;
    Vec3 hue = HUES[crystal->hue];
    float halo = 0.4f * strength * ramp(2.5f, 7, vec3_distance(heart_of(crystal), eye));
    if (halo > 0) {
        Vec3 middle = vec3_raised(crystal->position, 0.8f * crystal->scale);
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_toward(middle, eye, 0.5f * crystal->scale),
                    1.7f * crystal->scale, 0, colour_faded(glms_vec4(hue, 0), halo));
    }
    float glint = ramp(0.8f, 1, sinf(0.9f * drawing->time + 9 * crystal->yaw));
    if (glint > 0) {
        Vec3 tip = vec3_raised(crystal->position, 1.5f * crystal->scale);
        sprite_draw(drawing->pen, SPRITE_TWINKLE, vec3_toward(tip, eye, 0.4f * crystal->scale),
                    0.22f * glint * crystal->scale, 0,
                    colour_faded(glms_vec4(glms_vec3_adds(hue, 0.5f), 0), strength));
    }
}
