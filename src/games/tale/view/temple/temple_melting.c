#include "games/tale/view/temple/temple_melting.h"

#include "games/tale/rules/devices/device.h"

enum { RUNS = 3 };                 // down each wall
static const float SOFT_DEPTH = 3; // metres under the ceiling, where the stone is still sound
static const float DEEPEST_SAG = 1.5f;
static const Vec3 HEAT = {{0.5f, 0.17f, 0.02f}};
static const Colour GOLD = {{1, 0.56f, 0.13f, 0}};

Melting melting_now(const Drawing *drawing) {
    Melting melting = {drawing->level->temple, 0, drawing->time};
    EACH_DEVICE(melt, drawing->world, drawing->level) {
        if (melt->kind == &MELT) {
            melting.share = sqrtf(drawing_device(drawing, melt).time / melt->seconds);
        }
    }
    return melting;
}

// Of the cells that meet there.
static float lowest_ceiling(const Temple *temple, Vec3 point) {
    float ceiling = FLT_MAX;
    for (int i = GRID_SIDES; i < COUNT_OF(GRID_STEPS); i++) {
        Cell cell = temple_cell_at(vec3_along(point, temple_side(i), 0.05f));
        if (!grid_is_solid(&temple->map.grid, cell)) {
            ceiling = glm_min(ceiling, temple_heights(temple, cell).ceiling);
        }
    }
    return ceiling;
}

// Broad swags, with here and there a drop that is gathering; from 0 to 1.
static float sag_at(const Melting *melting, Vec3 point) {
    float swag = 0.5f + 0.5f * noise_at(51, point.x / 3.1f, point.z / 3.1f);
    float drop = glm_pow2(glm_max(noise_at(52, point.x * 0.93f, point.z * 0.93f), 0));
    float creep = 0.9f + 0.1f * sinf(0.7f * melting->time + 9 * swag);
    return melting->share * creep * glm_min(0.6f * swag * swag + 1.1f * drop, 1);
}

void melting_bend(const Melting *melting, Vertex *vertices, int count) {
    for (Vertex *vertex = vertices; vertex < vertices + count && melting->share > 0; vertex++) {
        Vec3 *point = &vertex->position;
        float ceiling = lowest_ceiling(melting->temple, *point);
        if (ceiling == FLT_MAX || point->y < ceiling - SOFT_DEPTH || vertex->normal[1] > 0) {
            continue;
        }
        float sag = sag_at(melting, *point) * ramp(ceiling - SOFT_DEPTH, ceiling, point->y);
        Vec3 light = vec3_along(glms_vec3(vertex_colour(vertex)), HEAT, sag * sag + 0.1f * sag);
        *vertex = vertex_make(vec3_raised(*point, -DEEPEST_SAG * sag), vertex_normal(vertex),
                              vertex->uv, glms_vec4(light, 1));
    }
}

// A bead that creeps down the brick, and leaves a trail that cools.
static void draw_run(const Melting *melting, const Drawing *drawing, Vec3 top, float floor,
                     Random *random) {
    float age = fmodf(
        melting->time * random_between(random, 0.05f, 0.13f) + random_between(random, 0, 1), 1);
    float width = random_between(random, 0.04f, 0.11f);
    Vec3 bead = v3(top.x, glm_lerp(top.y, floor, age), top.z);
    Colour colour = colour_faded(GOLD, melting->share * ramp(1, 0.8f, age));
    sprite_draw_line(drawing->pen, top, bead, width, colour_faded(colour, 0.55f));
    sprite_draw(drawing->pen, SPRITE_SPARK, bead, 2.2f * width, 0, colour);
}

static void draw_fall(const Melting *melting, const Drawing *drawing, Vec3 top, float floor,
                      Random *random) {
    const float gravity = 9;
    float seconds =
        fmodf(melting->time + random_between(random, 0, 9), random_between(random, 2, 4));
    Vec3 drop = vec3_raised(top, -gravity * seconds * seconds / 2);
    Colour colour = colour_faded(GOLD, melting->share);
    if (drop.y > floor) {
        sprite_draw_line(drawing->pen, vec3_toward(drop, top, 0.1f + seconds), drop, 0.05f, colour);
        return;
    }
    float spread = ramp(0, 1, seconds - sqrtf(2 * (top.y - floor) / gravity));
    sprite_draw_flat(drawing->pen, SPRITE_SPLAT, v3(top.x, floor + 0.03f, top.z), v3(0, 1, 0),
                     0.2f + 0.3f * sqrtf(spread), top.x, colour_faded(colour, 1 - spread));
}

void melting_draw_drips(const Melting *melting, const Drawing *drawing, Cell cell) {
    if (melting->share == 0) {
        return;
    }
    const Temple *temple = melting->temple;
    Random random = random_at(53, cell.x, cell.y);
    Vec3 middle = vec3_raised(temple_centre(cell), temple_heights(temple, cell).ceiling);
    float floor = temple_foot(temple, cell).y;
    for (int side = 0; side < GRID_SIDES; side++) {
        Vec3 wall = vec3_along(middle, temple_side(side), TEMPLE_CELL / 2 - 0.08f);
        for (int i = 0;
             i < RUNS && grid_is_solid(&temple->map.grid, cell_add(cell, GRID_STEPS[side])); i++) {
            Vec3 top = vec3_along(wall, temple_side((side + 1) % GRID_SIDES),
                                  random_between(&random, -1.3f, 1.3f));
            draw_run(melting, drawing, top, floor, &random);
        }
    }
    Vec3 top = vec3_along(middle, direction_of(random_between(&random, 0, TAU), 0), 1);
    draw_fall(melting, drawing, vec3_raised(top, -DEEPEST_SAG * sag_at(melting, top)), floor,
              &random);
}
