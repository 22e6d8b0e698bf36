#include "games/tale/view/temple/temple_pools.h"

#include "games/tale/view/temple/temple_light.h"
#include "games/tale/view/temple/temple_looks.h"

enum { SPORES = 12, MOST_IN_A_FRINGE = 7 };

void pool_draw_fringe(const Drawing *drawing, Cell cell) {
    static const int COUNTS[QUALITY_COUNT] = {2, 4, MOST_IN_A_FRINGE};
    Moss moss;
    if (!temple_floor_moss(drawing->level->temple, cell, &moss)) {
        return;
    }
    const TempleLook *look = temple_look(&drawing->level->temple->map, cell);
    const Shape *shape = drawing->assets->shapes[look->fringe];
    Random random = random_at(26, cell.x, cell.y);
    Instance fringe[MOST_IN_A_FRINGE];
    int count = COUNTS[renderer_quality(drawing->renderer)];
    for (int i = 0; i < count; i++) {
        float bearing = 2.4f * (float)i + random_between(&random, 0, 1);
        Vec3 foot =
            vec3_along(moss.centre, direction_of(bearing, 0), random_between(&random, 0.6f, 1.25f));
        fringe[i] = instance_at(foot, 3 * bearing,
                                look->fringe_scale * random_between(&random, 0.5f, 1.1f));
        fringe[i].tint = vec3_scale(moss.colour, 1 / glms_vec3_max(moss.colour));
    }
    if (look->fringe == SHAPE_CRYSTAL) {
        shape_draw_crystals(drawing->renderer, shape, fringe, count);
    } else {
        shape_draw_undergrowth(drawing->renderer, shape, fringe, count, 0);
    }
}

void pool_draw_spores(const Drawing *drawing, Cell cell) {
    Moss moss;
    if (!temple_floor_moss(drawing->level->temple, cell, &moss)) {
        return;
    }
    Colour hue = glms_vec4(vec3_scale(moss.colour, 1 / glms_vec3_max(moss.colour)), 0);
    float distance = flat_distance(moss.centre, drawing->camera->eye);
    if (distance > 3 && renderer_quality(drawing->renderer) != QUALITY_LOW) {
        Vec3 toward = flat_direction_to(moss.centre, drawing->camera->eye);
        Rect upper_half = sprite_cell(SPRITE_GLOW);
        upper_half.height /= 2;
        quads_add_sprite(drawing->pen.quads, drawing->pen.sheet, upper_half,
                         vec3_raised(moss.centre, 1.3f), v3(1.7f * toward.z, 0, -1.7f * toward.x),
                         v3(0, 1.3f, 0), colour_faded(hue, 0.26f * ramp(3, 7, distance)));
    }
    Random random = random_at(23, cell.x, cell.y);
    for (int i = 0; i < SPORES; i++) {
        float age =
            fmodf(drawing->time * random_between(&random, 0.06f, 0.13f) + (float)i / SPORES, 1);
        Vec3 point = vec3_along(moss.centre, direction_of(2.4f * (float)i + 3 * age, 0),
                                random_between(&random, 0.2f, 1) + 0.6f * age);
        sprite_draw(drawing->pen, SPRITE_SPARK, vec3_raised(point, 2.8f * age),
                    0.035f + 0.003f * distance, 0,
                    colour_faded(glms_vec4_add(hue, v4(0.2f, 0.2f, 0.2f, 0)),
                                 sinf(PI * age) * ramp(0.5f, 2, distance)));
    }
}
