#include "games/tale/rules/ground/island.h"

const char *const PROP_NAMES[PROP_KIND_COUNT] = {
    "pine_a", "pine_b",     "pine_c", "rock_a", "rock_b", "log",           "trunk",
    "crag",   "rough_crag", "boat",   "cave",   "temple", "standing_stone"};

static const float WADING_DISTANCE = 2.5f;
static const float SAND_HEIGHT = 1.1f;

static const Terrain *terrain_of(const void *island) {
    return &((const Island *)island)->terrain;
}

static float height_at(const void *island, Vec3 point) {
    return terrain_height(terrain_of(island), point);
}

static float room_at(const void *island, Vec3 point) {
    return terrain_inland(terrain_of(island), point) + WADING_DISTANCE + 1;
}

static Surface surface_at(const Terrain *terrain, Vec3 ground) {
    if (flat_distance(ground, terrain->lake.middle) < terrain->lake.radius) {
        return terrain->lake.depth > 0 ? SURFACE_WATER : SURFACE_STONE; // ice rings as stone does
    }
    if (ground.y <= 0) {
        return SURFACE_WATER;
    }
    return ground.y < SAND_HEIGHT ? SURFACE_SAND : SURFACE_EARTH;
}

static Floor floor_under(const void *island, Body body) {
    Vec3 ground = terrain_ground(terrain_of(island), body.feet);
    return (Floor){ground.y, surface_at(terrain_of(island), ground)};
}

static float ceiling_over(const void *island, Body body) {
    (void)island;
    (void)body;
    return FLT_MAX;
}

static Vec3 keep_ashore(const void *island, Body body) {
    float too_far = -terrain_inland(terrain_of(island), body.feet) - WADING_DISTANCE;
    return too_far > 0 ? vec3_along(body.feet, flat_direction_to(body.feet, v3(0, 0, 0)), too_far)
                       : body.feet;
}

static Hit first_hit(const void *island, Ray ray, float reach) {
    const Terrain *terrain = terrain_of(island);
    float to_ground = terrain_ray(terrain, ray, reach);
    float to_sea =
        ray.direction.y < 0 && ray.origin.y > 0 ? ray.origin.y / -ray.direction.y : RAY_MISS;
    if (to_ground >= to_sea) {
        return (Hit){to_sea, v3(0, 1, 0), SURFACE_WATER};
    }
    Vec3 point = ray_at(ray, to_ground);
    return (Hit){to_ground, terrain_normal(terrain, point), surface_at(terrain, point)};
}

static bool is_among_crags(const Island *island, Vec3 point, float within) {
    bool is_among = false;
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        is_among |= prop_is_crag(prop->kind) && flat_distance(prop->position, point) < within;
    }
    return is_among;
}

// The solids of a large rock only trace its outline, and leave pockets inside it. The cove is no
// such pocket, though it is left only by jumping and ducking; nor is what a level rings with crags.
static bool is_shut_in(const Place *place, Body body) {
    enum { SPOKES = 16 };
    const float widest_pocket = 14;
    const Cove *cove = &((const Island *)place->shape)->cove;
    if (cove->exists && flat_distance(body.feet, cove->beach) < 2 * COVE_RADIUS + 2) {
        return false;
    }
    if (is_among_crags(place->shape, body.feet, widest_pocket)) {
        return false;
    }
    body.feet.y = place_floor(place, body).height;
    for (int i = 0; i < SPOKES; i++) {
        Vec3 spoke = direction_of(TAU * (float)i / SPOKES, 0);
        Vec3 end = place_sweep(place, NULL, body, vec3_scale(spoke, 1.5f * widest_pocket));
        if (flat_distance(end, body.feet) > widest_pocket) {
            return false;
        }
    }
    return true;
}

Vec3 island_top(const Island *island, Vec3 ground) {
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        if (prop_is_crag(prop->kind) && flat_distance(prop->position, ground) < prop->scale) {
            ground.y = glm_max(ground.y, prop->position.y);
        }
    }
    return ground;
}

const GroundKind ISLAND_GROUND = {height_at,   room_at,   floor_under, ceiling_over,
                                  keep_ashore, first_hit, is_shut_in};
