// The Talking Cock on its plinth, and the barriers that keep Mark from it.
#include "games/tale/view/devices/treasure.h"

#include "games/tale/rules/mark.h"
#include "games/tale/view/devices/device_view.h"
#include "games/tale/view/particle_kinds.h"

static bool is_there(const Drawing *drawing, const Device *treasure) {
    return device_exists(treasure, drawing->state, drawing->world) &&
           (!drawing_device(drawing, treasure).on || treasure->scene == SCENE_ENDING);
}

static void add_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *treasure) {
    Lamp outdoors = {vec3_add(treasure->position, v3(0, 2.4f, 1.4f)), 12, v3(4, 2.4f, 0.8f)};
    Lamp indoors = {vec3_raised(treasure->position, 2.6f), 11, v3(0.8f, 0.48f, 0.16f)};
    if (is_there(drawing, treasure)) {
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            drawing_is_outdoors(drawing) ? outdoors : indoors);
    }
}

void treasure_draw(const Drawing *drawing, Mat4 matrix, int parts, float shade) {
    const Shape *shape = drawing->assets->shapes[SHAPE_TREASURE];
    if (!shape) {
        return;
    }
    int plinth = model_find_bone(&shape->model, "plinth");
    Pose pose;
    pose_compute(&pose, &shape->model, &(Animator){.current = {0, drawing->time, true}});
    for (int bone = 0; bone < shape->model.bone_count; bone++) {
        if (!(parts & (bone == plinth ? TREASURE_PLINTH : TREASURE_BIRD))) {
            pose.skin[bone] = placement(v3(0, 0, 0), 0, 0);
        }
    }
    if (plinth >= 0 || (parts & TREASURE_BIRD)) {
        shape_draw_figure(drawing->renderer, shape,
                          &(Figure){.matrix = matrix,
                                    .pose = &pose,
                                    .tint = vec3_scale(v3(1.5f, 1, 0.6f), shade)});
    }
}

static void draw(const Drawing *drawing, const Device *treasure) {
    Vec3 foot = treasure->position;
    if (vec3_distance(foot, drawing->camera->eye) < 70 &&
        camera_sees(drawing->camera, (Sphere){vec3_raised(foot, 1), 1.5f})) {
        treasure_draw(drawing, placement(foot, treasure->yaw, 1),
                      TREASURE_PLINTH | (is_there(drawing, treasure) ? TREASURE_BIRD : 0), 1);
    }
}

static void draw_glow(const Drawing *drawing, const Device *treasure) {
    Vec3 foot = treasure->position;
    Vec3 behind =
        vec3_along(vec3_raised(foot, 1.5f), flat_direction_to(drawing->camera->eye, foot), 0.6f);
    if (is_there(drawing, treasure)) {
        sprite_draw(drawing->pen, SPRITE_GLOW, behind, 1.8f, 0, v4(0.55f, 0.36f, 0.1f, 0));
    }
}

static bool is_near_mark(const TaleState *state, Vec3 point) {
    return vec3_distance(point, mark_eye(state->marks)) < 60;
}

static void feed(Effects *effects, const Device *treasure, const TaleState *state,
                 const TaleWorld *world, float seconds) {
    if (device_exists(treasure, state, world) &&
        (!state_level(state, world)->island || is_near_mark(state, treasure->position))) {
        effects_emit_upward(effects, &GOLD_MOTES, 6 * seconds,
                            vec3_raised(treasure->position, 1.5f));
    }
}

const DeviceView TREASURE_VIEW = {&TREASURE, add_lamp, draw, draw_glow, feed};

// A dome, brightest at its foot and where it is seen edge on, like a soap film.
static Corner barrier_corner(const Drawing *drawing, Vec3 foot, float angle, float up,
                             float strength) {
    float latitude = PI / 2 * up;
    Vec3 outward = direction_of(angle, latitude);
    float girth =
        sqrtf(glm_max(cosf(latitude), 0)); // fuller than a ball, to be where Mark meets it
    Vec3 point = vec3_along(foot, direction_of(angle, 0), BARRIER_RADIUS * girth);
    point.y += sinf(latitude) * BARRIER_HEIGHT - 0.2f;
    float edge = 1 - fabsf(vec3_dot(outward, direction_to(point, drawing->camera->eye)));
    float wave = 0.8f + 0.2f * sinf(up * 12 + angle * 4 - drawing->time * 2.2f);
    strength *= (0.2f + 1.5f * edge * edge * edge + 0.7f * ramp(0.1f, 0, up)) * wave;
    return (Corner){point,
                    v2(up * 0.9f - drawing->time * 0.05f, angle * 3 / TAU + drawing->time * 0.02f),
                    colour_faded(v4(0.95f, 0.62f, 0.25f, 0), strength)};
}

static void draw_barrier(const Drawing *drawing, const Device *barrier) {
    const Effects *effects = drawing->effects;
    Vec3 foot = barrier->position;
    float arc = barrier->arc * DEGREES;
    float remains = flat_distance(effects->fallen_barrier, foot) < 1 ? effects->barrier_remains : 0;
    float strength = drawing_device(drawing, barrier).on ? remains : barrier->strength;
    strength = device_exists(barrier, drawing->state, drawing->world) ? strength : 0;
    enum { AROUND = 28, UP = 9 };
    bool is_seen = camera_sees(drawing->camera, (Sphere){vec3_raised(foot, 2), BARRIER_HEIGHT}) &&
                   (drawing_is_outdoors(drawing) || vec3_distance(foot, drawing->camera->eye) < 50);
    for (int i = 0; i < AROUND * UP && strength > 0 && is_seen; i++) {
        Corner corners[4];
        for (int k = 0; k < 4; k++) {
            int column = i % AROUND + (k & 1);
            int row = i / AROUND + (k >> 1);
            corners[k] =
                barrier_corner(drawing, foot, barrier->yaw + arc * ((float)column / AROUND - 0.5f),
                               (float)row / UP, strength);
        }
        quads_add(drawing->pen.quads, drawing->assets->images[IMAGE_WATER], corners);
    }
}

// Only the open air has the breeze for its glimmer.
static void feed_barrier(Effects *effects, const Device *barrier, const TaleState *state,
                         const TaleWorld *world, float seconds) {
    if (state_level(state, world)->island && !device_state(state, world, barrier).on &&
        is_near_mark(state, barrier->position)) {
        Random *random = &effects->particles.random;
        Vec3 outward = direction_of(barrier->yaw + random_between(random, -PI / 2, PI / 2), 0);
        Vec3 point = vec3_along(barrier->position, outward, BARRIER_RADIUS);
        effects_emit_upward(effects, &GLIMMER, 14 * seconds,
                            vec3_raised(point, random_between(random, 0, 4)));
    }
}

const DeviceView BARRIER_VIEW = {&BARRIER, .draw_glow = draw_barrier, .feed = feed_barrier};
