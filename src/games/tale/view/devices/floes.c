// A floe cracks under a foot, founders in pieces, and grows again from its middle.
#include "engine/core/matrix.h"
#include "engine/core/random.h"
#include "games/tale/view/devices/device_view.h"

enum { PIECES = 5, CRACKS = 6 };
static const float SEEN_WITHIN = 75;
static const float FOUNDERING_SECONDS = 1.6f;
static const float FORMING_SECONDS = 0.6f;

static void draw_ice(const Drawing *drawing, Mat4 matrix, Vec3 foot) {
    shape_draw_figure(
        drawing->renderer, drawing->assets->shapes[SHAPE_FLOE],
        &(Figure){.matrix = matrix, .tint = vec3_scale(drawing_tint(drawing, foot), 1.35f)});
}

static float yaw_of(const Device *floe) {
    return (float)(floe->key % 628) / 100;
}

// Each piece drifts out, tips up and slides under.
static void draw_pieces(const Drawing *drawing, const Device *floe, float gone) {
    for (int i = 0; i < PIECES; i++) {
        float yaw = yaw_of(floe) + TAU * (float)i / PIECES;
        Vec3 middle = vec3_along(floe->position, direction_of(yaw, 0),
                                 floe->radius * (0.55f + 0.25f * sqrtf(gone)));
        Mat4 piece = placement(vec3_raised(middle, -1.1f * gone * gone), yaw, 0.43f * floe->radius);
        draw_ice(drawing, glms_rotate_x(piece, (0.5f + 0.2f * (float)(i % 3)) * sqrtf(gone)),
                 floe->position);
    }
}

static void draw(const Drawing *drawing, const Device *floe) {
    DeviceState now = drawing_device(drawing, floe);
    if (!device_view_is_near(drawing, floe->position, SEEN_WITHIN) || (now.on && now.time == 0)) {
        return;
    }
    float gone = now.on ? (floe->seconds - now.time) / FOUNDERING_SECONDS : 1;
    float formed = now.on ? smooth_ramp(FORMING_SECONDS, 0, now.time) : 1;
    if (gone < 1) {
        draw_pieces(drawing, floe, gone);
    } else if (formed > 0) {
        // Neighbours overlap, so each lies at a height of its own.
        float sunk = 0.012f * (float)(device_index(drawing->world, floe) % 3);
        Mat4 whole =
            placement(vec3_raised(floe->position, -sunk), yaw_of(floe), formed * floe->radius);
        draw_ice(drawing, glms_rotate_x(whole, now.busy ? 0.012f * sinf(22 * drawing->time) : 0),
                 floe->position);
    }
}

static void draw_cracks(const Drawing *drawing, const Device *floe) {
    if (!drawing_device(drawing, floe).busy) {
        return;
    }
    Random random = {floe->key};
    for (int crack = 0; crack < CRACKS; crack++) {
        Vec3 from = vec3_raised(floe->position, 0.04f);
        for (int bend = 0; bend < 3; bend++) {
            float yaw = TAU * (float)crack / CRACKS + random_between(&random, -0.6f, 0.6f);
            Vec3 to = vec3_along(from, direction_of(yaw, 0), 0.32f * floe->radius);
            sprite_draw_line(drawing->pen, from, to, 0.03f - 0.007f * (float)bend,
                             v4(0.01f, 0.03f, 0.06f, 1));
            from = to;
        }
    }
}

const DeviceView FLOE_VIEW = {&FLOE, NULL, draw, draw_cracks};
