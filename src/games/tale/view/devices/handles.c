// Levers, wheels, the anvil with its spool, and seals.
#include "engine/core/matrix.h"
#include "games/tale/view/devices/works_view.h"
#include "games/tale/view/particle_kinds.h"

static const float SEEN_WITHIN = 60;

// Of the axle on its post.
static Vec3 hub_of(const Device *device) {
    return vec3_along(vec3_raised(device->position, 1.1f), direction_of(device->yaw, 0), 0.3f);
}

static void draw_on_post(const Drawing *drawing, const Device *device, ShapeId shape, float angle) {
    works_draw_stand(drawing, SHAPE_POST, device);
    if (device_view_is_near(drawing, device->position, SEEN_WITHIN)) {
        shape_draw_figure(
            drawing->renderer, drawing->assets->shapes[shape],
            &(Figure){.matrix = glms_rotate_z(placement(hub_of(device), device->yaw, 1), angle),
                      .tint = vec3_scale(works_tint(drawing, device->position), 2)});
    }
}

// Only one that is on throws sparks, so colour alone does not tell.
static void draw_light(const Drawing *drawing, const Device *device, Vec3 centre, float radius) {
    bool is_on = drawing_device(drawing, device).on;
    if (!device_view_is_near(drawing, device->position, SEEN_WITHIN)) {
        return;
    }
    float distance = vec3_distance(centre, drawing->camera->eye);
    sprite_draw(drawing->pen, SPRITE_GLOW, vec3_toward(centre, drawing->camera->eye, 0.6f),
                0.25f + 0.03f * distance, 0, colour_faded(works_light(is_on), 0.8f));
    for (int i = 0; i < 10 && is_on; i++) {
        float age = fmodf(0.5f * drawing->time + (float)i / 10, 1);
        sprite_draw(drawing->pen, SPRITE_SPARK,
                    vec3_raised(vec3_along(centre, direction_of(2.4f * (float)i, 0), radius), age),
                    0.05f, 0, colour_faded(works_light(true), sinf(PI * age)));
    }
}

static void draw_hub_light(const Drawing *drawing, const Device *device) {
    draw_light(drawing, device, hub_of(device), 0.4f);
}

static void draw_lever(const Drawing *drawing, const Device *lever) {
    draw_on_post(drawing, lever, SHAPE_LEVER,
                 glm_lerp(0.7f, -0.7f, smooth_ramp(0, 1, device_view_lift(drawing, lever))));
}

const DeviceView LEVER_VIEW = {&LEVER, NULL, draw_lever, draw_hub_light};

static void draw_wheel(const Drawing *drawing, const Device *wheel) {
    draw_on_post(drawing, wheel, SHAPE_WHEEL,
                 -TAU * smooth_ramp(0, 1, device_view_lift(drawing, wheel)));
}

const DeviceView WHEEL_VIEW = {&WHEEL, NULL, draw_wheel, draw_hub_light};

static Vec3 spool_of(const Drawing *drawing, const Device *anvil) {
    return vec3_raised(anvil->position, 1.3f + 0.04f * sinf(1.6f * drawing->time));
}

static void add_spool_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *anvil) {
    if (!drawing_device(drawing, anvil).on && drawing_shows(drawing, anvil->position)) {
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            (Lamp){vec3_raised(anvil->position, 1.8f), 8, v3(0.7f, 0.42f, 0.12f)});
    }
}

static void draw_anvil(const Drawing *drawing, const Device *anvil) {
    works_draw_stand(drawing, SHAPE_ANVIL, anvil);
    if (!drawing_device(drawing, anvil).on) {
        Mat4 turning = placement(spool_of(drawing, anvil), drawing->time, 1.2f);
        shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_BOBBIN],
                          &(Figure){.matrix = glms_rotate_z(turning, 0.4f), .tint = v3(2, 2, 2)});
    }
}

static void draw_spool_glow(const Drawing *drawing, const Device *anvil) {
    if (!drawing_device(drawing, anvil).on) {
        float distance = vec3_distance(anvil->position, drawing->camera->eye);
        sprite_draw(drawing->pen, SPRITE_GLOW, spool_of(drawing, anvil), 0.6f + 0.04f * distance, 0,
                    v4(0.9f, 0.6f, 0.18f, 0));
    }
}

static void feed_anvil(Effects *effects, const Device *anvil, const TaleState *state,
                       const TaleWorld *world, float seconds) {
    if (!device_state(state, world, anvil).on) {
        effects_emit_upward(effects, &GOLD_MOTES, 5 * seconds, vec3_raised(anvil->position, 1.3f));
    }
}

const DeviceView ANVIL_VIEW = {&ANVIL, add_spool_lamp, draw_anvil, draw_spool_glow, feed_anvil};

static void draw_seal(const Drawing *drawing, const Device *seal) {
    works_draw_stand(drawing, SHAPE_SEAL, seal);
}

static void draw_seal_glow(const Drawing *drawing, const Device *seal) {
    bool is_on = drawing_device(drawing, seal).on;
    float age = fmodf((is_on ? 1 : 0.4f) * drawing->time, 1);
    draw_light(drawing, seal, vec3_raised(seal->position, 0.15f), seal->radius);
    sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(seal->position, 0.12f), v3(0, 1, 0),
                     seal->radius * (0.4f + age), 0,
                     colour_faded(works_light(true), sinf(PI * age)));
}

const DeviceView SEAL_VIEW = {&SEAL, NULL, draw_seal, draw_seal_glow};
