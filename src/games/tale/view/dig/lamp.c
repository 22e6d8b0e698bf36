#include "games/tale/view/dig/lamp.h"

#include "engine/core/matrix.h"

static const float MODELLED_VIEW = 55 * DEGREES;
static const Vec3 GRIP = {{-0.5f, -0.085f, 0.8f}}; // from his eye: left, up and ahead
static const float WRIST_DROP = -40 * DEGREES;     // edge on, the fist would not read as one
static const Vec3 FLAME_BELOW = {{0, -0.198f, 0}};

static float flicker(const Drawing *drawing) {
    return drawing->comfort->flashes ? 1 + 0.06f * noise_at(3, drawing->time * 6, 0) : 1;
}

void lamp_add_light(Atmosphere *atmosphere, const Drawing *drawing) {
    const Mark *mark = drawing->state->marks;
    const Camera *camera = drawing->camera;
    Vec3 flame = drawing->moment->camera ? vec3_raised(mark->feet, 1.4f)
                                         : vec3_along(vec3_along(camera->eye, camera->right, 0.3f),
                                                      camera->ahead, 0.45f);
    atmosphere_add_lamp(atmosphere, camera->eye,
                        (Lamp){flame, 8.5f, vec3_scale(v3(2, 1.25f, 0.58f), flicker(drawing))});
}

void lamp_draw(const Drawing *drawing, Vec2 lag) {
    const Moment *moment = drawing->moment;
    const Camera *camera = drawing->camera;
    const Mark *mark = moment->state->marks;
    float stride = PI * glm_lerp(moment->before->marks->stride, mark->stride, moment->share);
    float pace = drawing->comfort->bob
                     ? vec3_norm(vec3_flat(mark->velocity)) / drawing->world->tuning.mark.walk_speed
                     : 0;
    Vec3 shift = v3(0.1f * lag.x + 0.36f * ramp(1.7f, 0.6f, renderer_aspect(drawing->renderer)),
                    0.1f * lag.y - 0.008f * pace * fabsf(cosf(stride)), 0);
    float stretch = camera->lens / tanf(MODELLED_VIEW / 2);
    Mat4 at_eye = {.col = {glms_vec4(vec3_scale(camera->right, -stretch), 0),
                           glms_vec4(vec3_scale(camera->up, stretch), 0),
                           glms_vec4(camera->ahead, 0), glms_vec4(camera->eye, 1)}};
    Mat4 hand = glms_translate(at_eye, vec3_add(GRIP, shift));
    // It hangs nearly plumb wherever he looks, and swings as he walks and turns.
    Mat4 lamp = glms_rotate_z(glms_rotate_x(hand, 0.6f * moment->pitch),
                              0.9f * lag.x + 0.09f * pace * sinf(stride));
    hand = glms_rotate_x(hand, WRIST_DROP);
    shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_LAMP_HAND],
                      &(Figure){.matrix = hand, .tint = v3(2.4f, 1.5f, 0.7f), .in_front = true});
    shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_LAMP],
                      &(Figure){.matrix = lamp, .tint = v3(2.4f, 1.3f, 0.6f), .in_front = true});

    // The flame is drawn nearer than it is, so that no wall can hide it.
    const float nearer = 0.35f;
    Vec3 flame = vec3_lerp(camera->eye, transform_point(lamp, FLAME_BELOW), nearer);
    float size = nearer * stretch * flicker(drawing);
    sprite_draw(drawing->pen, SPRITE_GLOW, flame, 0.2f * size, 0, v4(0.6f, 0.33f, 0.1f, 0));
    sprite_draw(drawing->pen, SPRITE_DISC, flame, 0.055f * size, 0, v4(0.5f, 0.34f, 0.13f, 0));
    sprite_draw(drawing->pen, SPRITE_FLAME_TALL, flame, 0.035f * size, 0, v4(1, 0.9f, 0.6f, 0));
}
