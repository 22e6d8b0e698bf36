// Ivy's spool on its crate, and her thread from the peg to it, or to Mark once he has it.
#include "games/tale/view/devices/device_view.h"
#include "games/tale/view/humans.h"
#include "games/tale/view/strands.h"

static const float CRATE_HEIGHT = 0.71f;
static const float KNOT_HEIGHT = 0.5f;

static void draw(const Drawing *drawing, const Device *spool) {
    if (device_exists(spool, drawing->state, drawing->world) &&
        !drawing_device(drawing, spool).on) {
        shape_draw_figure(
            drawing->renderer, drawing->assets->shapes[SHAPE_DIG_SPOOL],
            &(Figure){.matrix = placement(vec3_raised(spool->position, CRATE_HEIGHT), 0, 1.3f),
                      .tint = drawing_tint(drawing, spool->position)});
    }
}

static void draw_glow(const Drawing *drawing, const Device *spool) {
    enum { POINTS = 14 };
    if (!device_exists(spool, drawing->state, drawing->world)) {
        return;
    }
    const Camera *camera = drawing->camera;
    Vec3 knot = vec3_raised(spool->low, KNOT_HEIGHT);
    Vec3 end = vec3_raised(spool->position, CRATE_HEIGHT + 0.08f);
    if (drawing_device(drawing, spool).on) {
        end = vec3_along(vec3_raised(camera->eye, -0.5f), camera->right, -0.25f);
    } else {
        sprite_draw(drawing->pen, SPRITE_GLOW, end, 0.4f + 0.05f * sinf(3 * drawing->time), 0,
                    v4(0.6f, 0.4f, 0.1f, 0));
    }
    sprite_draw(drawing->pen, SPRITE_TWINKLE, vec3_toward(knot, camera->eye, 0.06f), 0.09f,
                drawing->time, v4(1, 0.75f, 0.3f, 0));
    Vec3 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float share = (float)i / (POINTS - 1);
        points[i] = vec3_raised(vec3_lerp(knot, end, share), -1.2f * share * (1 - share));
    }
    strand_draw(drawing, points, POINTS, THREAD_GOLD, 1);
}

const DeviceView SPOOL_VIEW = {&SPOOL, NULL, draw, draw_glow};
