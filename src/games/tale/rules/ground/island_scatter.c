// Logs, trees and rocks, wherever they are in nobody's way.
#include "engine/core/random.h"
#include "games/tale/rules/ground/island_layout.h"

enum { MOST_TRIES = 100000 };
static const float HALF_WIDTH = 165; // of the square in which they fall

typedef struct {
    Layout layout;
    const Terrain *terrain;
    const Waynet *const *nets;
    int net_count;
    uint32_t forest_seed;
    Random random;
} Sowing;

// Whether something of this radius would be in nobody's way there.
static bool is_free(const Sowing *sowing, Vec3 point, float radius, float gap) {
    const Island *island = sowing->layout.island;
    bool free =
        solids_clearance(sowing->layout.solids, point) >= glm_min(radius + gap, SOLIDS_NEAR);
    for (int i = 0; i < island->clearing_count && free; i++) {
        Patch clearing = island->clearings[i];
        free = distance_to_line(clearing.from, clearing.to, point) > clearing.radius + radius;
    }
    for (int i = 0; i < sowing->net_count && free; i++) {
        free = waynet_distance(sowing->nets[i], point) > 1.3f + radius;
    }
    return free && terrain_trail_distance(sowing->terrain, point) > 1.7f + radius;
}

static float forest_density(const Sowing *sowing, Vec3 point) {
    const Island *island = sowing->layout.island;
    const Terrain *terrain = sowing->terrain;
    float groves = noise_at(sowing->forest_seed, point.x / 34, point.z / 34);
    float along_trail = smooth_ramp(26, 6, terrain_trail_distance(terrain, point));
    float density = smooth_ramp(-0.15f, 0.45f, groves + 0.55f * along_trail) + 0.03f;
    for (const Glade *glade = island->glades; glade < island->glades + island->glade_count;
         glade++) {
        float distance = distance_to_line(glade->patch.from, glade->patch.to, point);
        density *= (glade->eases ? smooth_ramp : ramp)(glade->patch.radius, glade->outer, distance);
    }
    return density * (1 - 0.5f * terrain_tundra(terrain, point)) *
           ramp(13, 24, terrain_inland(terrain, point));
}

static bool try_tree(Sowing *sowing, Prop prop) {
    Random *random = &sowing->random;
    prop.kind = PROP_PINE_A + random_below(random, 3);
    prop.scale = random_between(random, 0.75f, 1.55f) -
                 0.15f * terrain_tundra(sowing->terrain, prop.position);
    float radius = 0.3f * prop.scale;
    if (!random_chance(random, forest_density(sowing, vec3_flat(prop.position))) ||
        !is_free(sowing, prop.position, radius, SOLIDS_NEAR)) {
        return false;
    }
    prop.position.y -= 0.15f;
    return layout_add_prop(sowing->layout, prop,
                           solid_cylinder(prop.position, radius, 10 * prop.scale, SURFACE_WOOD));
}

static bool try_rock(Sowing *sowing, Prop prop) {
    Random *random = &sowing->random;
    prop.kind = PROP_ROCK_A + random_below(random, 2);
    prop.scale = 0.35f + 1.5f * glm_pow2(random_between(random, 0, 1));
    float radius = 0.8f * prop.scale;
    float likelihood = terrain_trail_distance(sowing->terrain, prop.position) < 12 ? 1 : 0.2f;
    if (terrain_inland(sowing->terrain, prop.position) < -6 || !random_chance(random, likelihood) ||
        !is_free(sowing, prop.position, radius, 1)) {
        return false;
    }
    prop.position.y -= 0.08f * prop.scale;
    return layout_add_prop(sowing->layout, prop,
                           solid_cylinder(vec3_raised(prop.position, -1), radius,
                                          1 + 0.8f * prop.scale, SURFACE_STONE));
}

static bool try_log(Sowing *sowing, Prop prop) {
    const Terrain *terrain = sowing->terrain;
    prop.kind = PROP_LOG;
    bool fits = terrain_inland(terrain, prop.position) > 3 &&
                random_chance(&sowing->random,
                              terrain_trail_distance(terrain, prop.position) < 14 ? 1 : 0.15f);
    for (int end = -1; end <= 1 && fits; end++) {
        Vec3 point = prop_point(&prop, v3(2.3f * (float)end, 0, 0));
        fits = fabsf(terrain_height(terrain, point) - point.y) < 0.15f &&
               is_free(sowing, point, 0.5f, 1.5f);
    }
    return fits && layout_add_prop(sowing->layout, prop,
                                   solid_box(vec3_raised(prop.position, -1), 2.4f, 0.3f, prop.yaw,
                                             1.6f, SURFACE_WOOD));
}

static void sow(Sowing *sowing, int *count, bool (*try_at)(Sowing *, Prop)) {
    for (int tries = 0; *count > 0 && tries < MOST_TRIES; tries++) {
        Prop prop = {.scale = 1, .device = NO_DEVICE};
        prop.position.x = random_between(&sowing->random, -HALF_WIDTH, HALF_WIDTH);
        prop.position.z = random_between(&sowing->random, -HALF_WIDTH, HALF_WIDTH);
        prop.position = terrain_ground(sowing->terrain, prop.position);
        prop.yaw = random_between(&sowing->random, -PI, PI);
        *count -= try_at(sowing, prop);
    }
}

void layout_scatter(Layout layout, Scatter *scatter, const Waynet *const *nets, int net_count) {
    Sowing sowing = {layout,    &layout.island->terrain,        nets,
                     net_count, (uint32_t)scatter->forest_seed, {(uint64_t)scatter->seed}};
    sow(&sowing, &scatter->logs, try_log);
    sow(&sowing, &scatter->trees, try_tree);
    sow(&sowing, &scatter->rocks, try_rock);
}
