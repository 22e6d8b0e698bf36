#include "games/tale/view/island/fireflies.h"

enum { SWARMS = 2, IN_A_SWARM = 26, SQUARES = 9 };

static const float SPACING = 5;      // metres between lone ones
static const float SEEN_WITHIN = 21; // metres

static Vec3 swarm_middle(const Island *island, int swarm) {
    Vec3 log = swarm == 0 ? island->cove.hurdle : island->cove.lintel;
    Vec3 before =
        vec3_along(log, flat_direction_to(island->cove.lintel, island->cove.hurdle), 1.3f);
    return vec3_raised(terrain_ground(&island->terrain, before), swarm == 0 ? 1.5f : 0.9f);
}

void fireflies_add_lamps(Atmosphere *atmosphere, const Drawing *drawing) {
    Vec3 eye = drawing->camera->eye;
    for (int i = 0; i < SWARMS && drawing->level->island->cove.exists; i++) {
        Vec3 middle = swarm_middle(drawing->level->island, i);
        float strength = ramp(45, 30, vec3_distance(middle, eye));
        atmosphere_add_lamp(atmosphere, eye,
                            (Lamp){middle, 7.5f, vec3_scale(v3(2.2f, 1.6f, 0.45f), strength)});
    }
}

static void draw_one(const Drawing *drawing, Random *random, Vec3 home, float range) {
    float phase =
        random_between(random, 0, 100) + drawing->time * random_between(random, 0.3f, 0.6f);
    Vec3 point =
        vec3_along(home, v3(sinf(phase), 0.4f * sinf(1.7f * phase), cosf(0.8f * phase)), 0.7f);
    float distance = vec3_distance(point, drawing->camera->eye);
    float glow = ramp(-0.4f, 0.5f, sinf(2.3f * phase)) * ramp(range, range - 6, distance) *
                 ramp(0.6f, 1.6f, distance);
    if (glow > 0) {
        sprite_draw(drawing->pen, SPRITE_SPARK, point, 0.035f + 0.004f * distance, 0,
                    colour_faded(v4(1, 0.85f, 0.35f, 0), glow));
    }
}

void fireflies_draw(const Drawing *drawing) {
    const Island *island = drawing->level->island;
    Random swarming = {24};
    for (int i = 0; i < SWARMS * IN_A_SWARM && island->cove.exists; i++) {
        Vec3 offset = vec3_mul(random_in_ball(&swarming), v3(1.3f, 0.6f, 1.3f));
        draw_one(drawing, &swarming, vec3_add(swarm_middle(island, i % SWARMS), offset),
                 2 * SEEN_WITHIN);
    }
    Vec3 eye = drawing->camera->eye;
    Cell middle = cell_containing(v2(eye.x / SPACING, eye.z / SPACING));
    for (int i = 0; i < SQUARES * SQUARES; i++) {
        Cell cell = cell_add(middle, (Cell){i % SQUARES - SQUARES / 2, i / SQUARES - SQUARES / 2});
        Random random = random_at(25, cell.x, cell.y);
        Vec3 home = vec3_along(v3((float)cell.x * SPACING, 0, (float)cell.y * SPACING),
                               random_in_ball(&random), SPACING);
        home = terrain_ground(&island->terrain, home);
        if (home.y > 1.2f && terrain_tundra(&island->terrain, home) < 0.5f) {
            draw_one(drawing, &random, vec3_raised(home, random_between(&random, 0.6f, 1.8f)),
                     SEEN_WITHIN);
        }
    }
}
