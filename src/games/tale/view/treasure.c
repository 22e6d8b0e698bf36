#include "games/tale/view/treasure.h"

void treasure_draw(const Drawing *drawing, Vec3 foot, float yaw) {
    const Shape *shape = drawing->assets->shapes[SHAPE_TREASURE];
    if (vec3_distance(foot, drawing->camera->eye) < 70 &&
        camera_sees(drawing->camera, (Sphere){vec3_raised(foot, 1), 1.5f})) {
        Pose pose;
        pose_compute(&pose, &shape->model, &(Animator){.current = {0, drawing->time, true}});
        shape_draw_figure(
            drawing->renderer, shape,
            &(Figure){.matrix = placement(foot, yaw, 1), .pose = &pose, .tint = v3(1.5f, 1, 0.6f)});
    }
}

void treasure_draw_glow(const Drawing *drawing, Vec3 foot) {
    Vec3 behind =
        vec3_along(vec3_raised(foot, 1.5f), flat_direction_to(drawing->camera->eye, foot), 0.6f);
    sprite_draw(drawing->pen, SPRITE_GLOW, behind, 1.8f, 0, v4(0.55f, 0.36f, 0.1f, 0));
}

// A dome, brightest at its foot and where it is seen edge on, like a soap film.
static Corner barrier_corner(const Drawing *drawing, Vec3 foot, float angle, float up,
                             float strength) {
    float latitude = PI / 2 * up;
    Vec3 outward = direction_of(angle, latitude);
    float girth =
        sqrtf(glm_max(cosf(latitude), 0)); // fuller than a ball, to be where Mark meets it
    Vec3 point = vec3_along(foot, direction_of(angle, 0), ISLAND_BARRIER_RADIUS * girth);
    point.y += sinf(latitude) * ISLAND_BARRIER_HEIGHT - 0.2f;
    float edge = 1 - fabsf(vec3_dot(outward, direction_to(point, drawing->camera->eye)));
    float wave = 0.8f + 0.2f * sinf(up * 12 + angle * 4 - drawing->time * 2.2f);
    strength *= (0.2f + 1.5f * edge * edge * edge + 0.7f * ramp(0.1f, 0, up)) * wave;
    return (Corner){point,
                    v2(up * 0.9f - drawing->time * 0.05f, angle * 3 / TAU + drawing->time * 0.02f),
                    colour_faded(v4(0.95f, 0.62f, 0.25f, 0), strength)};
}

void treasure_draw_barrier(const Drawing *drawing, Vec3 foot, float arc, float strength) {
    enum { AROUND = 28, UP = 9 };
    bool is_seen =
        camera_sees(drawing->camera, (Sphere){vec3_raised(foot, 2), ISLAND_BARRIER_HEIGHT});
    for (int i = 0; i < AROUND * UP && strength > 0 && is_seen; i++) {
        Corner corners[4];
        for (int k = 0; k < 4; k++) {
            int column = i % AROUND + (k & 1);
            int row = i / AROUND + (k >> 1);
            corners[k] = barrier_corner(drawing, foot, arc * ((float)column / AROUND - 0.5f),
                                        (float)row / UP, strength);
        }
        quads_add(drawing->pen.quads, drawing->assets->images[IMAGE_WATER], corners);
    }
}
