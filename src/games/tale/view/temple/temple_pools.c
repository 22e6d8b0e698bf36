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
    const TempleLook *look = temple_look(drawing->level->temple, cell);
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
        quads_add_sprite(quads_unfiltered(drawing->pen.quads), drawing->pen.sheet, upper_half,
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

// Brightest down its middle, and thinning toward the floor and as the eye comes into it.
static void draw_shaft(const Drawing *drawing, const TempleGlow *glow) {
    const Temple *temple = drawing->level->temple;
    Vec3 foot = level_ground(drawing->level, glow->position);
    Vec3 top = v3(foot.x, temple_heights(temple, temple_cell_at(foot)).ceiling - 0.5f, foot.z);
    Vec3 across = vec3_turned(flat_direction_to(drawing->camera->eye, foot), PI / 2);
    Vec3 light = temple_look_light(glow->look);
    Colour hue = glms_vec4(glms_vec3_adds(vec3_scale(light, 0.7f / glms_vec3_max(light)), 0.3f), 0);
    Rect uv = sprite_cell(SPRITE_GLOW);
    for (int ray = 0; ray < 3; ray++) {
        float lean = 0.6f * sinf(0.23f * drawing->time + 2.1f * (float)ray);
        float strength = 0.24f * ramp(1, 5, flat_distance(foot, drawing->camera->eye));
        Corner corners[4];
        for (int i = 0; i < 4; i++) {
            float side = (float)(i & 1);
            float offset = i < 2 ? 2.2f * (side - 0.5f) : 5 * (side - 0.5f) + lean;
            corners[i] = (Corner){vec3_along(i < 2 ? top : foot, across, offset),
                                  v2(uv.x + side * uv.width, uv.y + uv.height / 2),
                                  colour_faded(hue, i < 2 ? strength : 0.25f * strength)};
        }
        quads_add(quads_unfiltered(drawing->pen.quads), drawing->pen.sheet, corners);
    }
    sprite_draw_flat(drawing->pen, SPRITE_DISC, top, v3(0, -1, 0), 1.1f, 0, hue);
    Random random = random_at(27, (int)foot.x, (int)foot.z);
    for (int i = 0; i < SPORES; i++) {
        float age = fmodf(0.03f * drawing->time + random_between(&random, 0, 1), 1);
        Vec3 mote =
            vec3_along(vec3_lerp(top, foot, age), direction_of(2.4f * (float)i + 4 * age, 0),
                       random_between(&random, 0.2f, 1.3f));
        sprite_draw(drawing->pen, SPRITE_SPARK, mote, 0.06f, 0, colour_faded(hue, sinf(PI * age)));
    }
}

void pool_draw_shafts(const Drawing *drawing) {
    const Temple *temple = drawing->level->temple;
    for (const TempleGlow *glow = temple->glows; glow < temple->glows + temple->glow_count;
         glow++) {
        if (glow->is_shaft && drawing_shows(drawing, glow->position)) {
            draw_shaft(drawing, glow);
        }
    }
}
