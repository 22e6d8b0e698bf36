#include "games/tale/view/cave/cave_dressing.h"

#include "games/tale/view/cave/crystals.h"

enum { CHIPS_TO_A_CRYSTAL = 4, GIANTS = 18 };

static void put(Scatter *scatter, Instance instance) {
    if (scatter->count < DRESSING_MOST) {
        scatter->items[scatter->count++] = instance;
    }
}

static Instance lit_at(const Cave *cave, Random *random, Vec3 point, float scale, float middle) {
    Instance instance = instance_at(point, random_between(random, 0, TAU), scale);
    instance.tint = vec3_scale(crystals_light(cave, vec3_raised(point, middle), v3(0, 0, 0)), 1.1f);
    return instance;
}

// Stalactites hang well clear of anyone's head, and stalagmites stand in the foot of the wall.
static void grow_at(Dressing *dressing, const Cave *cave, Random *random, Vec3 point) {
    Vec3 floor = cave_ground(cave, point);
    Vec3 roof = v3(point.x, cave_ceiling(cave, point), point.z);
    float headroom = roof.y - floor.y;
    float room = cave_room(cave, point);
    if (room < -0.5f || headroom < 2.4f || cave_chasm_at(cave, point)) {
        return;
    }
    float spare = (headroom - (cave_in_chamber(cave, point) ? 5.7f : 2.9f)) / 2;
    if (room < 0.05f) {
        float scale = glm_min(0.3f * headroom, 1.5f) * random_between(random, 0.4f, 1);
        put(&dressing->stalagmites, lit_at(cave, random, floor, scale, scale));
    } else if (spare > 0.4f && random_chance(random, 0.28f)) {
        float scale = glm_min(spare, 1.8f) * random_between(random, 0.55f, 1);
        put(&dressing->stalactites,
            lit_at(cave, random, vec3_raised(roof, 0.3f), scale, -1.5f * scale));
    } else if (room > 0.8f && random_chance(random, 0.16f)) {
        put(&dressing->colonies, instance_at(roof, 0, glm_min(room, 2)));
    }
}

// They hang in a ring from the dome over `middle`, above the Minotaur's horns.
static void hang_giants(Dressing *dressing, const Cave *cave, Random *random, Vec3 middle,
                        float radius, int hue) {
    for (int i = 0; i < GIANTS; i++) {
        float bearing = TAU * ((float)i + random_between(random, 0, 0.6f)) / GIANTS;
        Vec3 roof = vec3_along(middle, direction_of(bearing, 0),
                               radius * random_between(random, 0.62f, 0.86f));
        roof.y = cave_ceiling(cave, roof) + 0.5f;
        float scale = (roof.y - middle.y - 5.7f) * random_between(random, 0.3f, 0.55f);
        Instance giant = crystal_instance(&(Crystal){roof, 3 * bearing, scale, hue}, 0);
        giant.height *= -1;
        if (scale > 0) {
            put(&dressing->giants, giant);
        }
    }
}

void dressing_grow(Dressing *dressing, const Cave *cave) {
    Random random = {17};
    for (int tries = 0; tries < 24000; tries++) {
        Vec3 point = v3(random_between(&random, 1, CAVE_POINTS_X - 2), 0, 0);
        point.z = random_between(&random, 1, CAVE_POINTS_Z - 2);
        grow_at(dressing, cave, &random, point);
    }
    hang_giants(dressing, cave, &random, cave->chamber.middle, cave->chamber.half_width, HUE_WAY);
    for (const Crossing *gulf = cave->chasms; gulf < cave->chasms + cave->chasm_count; gulf++) {
        if (gulf->length > CAVE_LONGEST_JUMP) {
            hang_giants(dressing, cave, &random, gulf->middle, cave_room(cave, gulf->middle),
                        HUE_GULF);
        }
    }
    for (int i = 0; i < CHIPS_TO_A_CRYSTAL * cave->crystal_count; i++) {
        Crystal chip = cave->crystals[i / CHIPS_TO_A_CRYSTAL];
        chip.yaw = random_between(&random, 0, TAU);
        Vec3 point = vec3_along(chip.position, direction_of(chip.yaw, 0),
                                chip.scale * random_between(&random, 0.8f, 2));
        chip.position = cave_ground(cave, point);
        chip.scale = random_between(&random, 0.1f, cave_room(cave, point) > 0.3f ? 0.2f : 0.5f);
        if (!cave_chasm_at(cave, point) && cave_ceiling(cave, point) > chip.position.y + 1) {
            put(&dressing->chips, crystal_instance(&chip, 0));
        }
    }
}

void dressing_draw_colony(const Drawing *drawing, const Instance *colony, float strength) {
    static const int WORMS[QUALITY_COUNT] = {5, 9, 26};
    Random random = random_at(18, (int)(16 * colony->position.x), (int)(16 * colony->position.z));
    // Never so small as to slip between pixels.
    float least = 3.5f * renderer_pixel_size(drawing->renderer,
                                             vec3_distance(colony->position, drawing->camera->eye));
    for (int i = 0; i < WORMS[renderer_quality(drawing->renderer)]; i++) {
        Vec3 point = vec3_along(colony->position, random_in_ball(&random), colony->width);
        point.y = cave_ceiling(drawing->level->cave, point) - random_between(&random, 0.1f, 0.5f);
        float phase = random_between(&random, 0, TAU);
        float glow = strength * (0.6f + 0.4f * sinf(0.8f * drawing->time + phase));
        sprite_draw(drawing->pen, SPRITE_SPARK, point, glm_max(0.03f + 0.008f * phase, least), 0,
                    colour_faded(v4(0.35f, 0.9f, 0.85f, 0), glow));
    }
}
