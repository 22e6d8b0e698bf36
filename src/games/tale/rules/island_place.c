// The island as a place: finding the solids near a body or along a ray.
#include "engine/maze/grid.h"
#include "games/tale/rules/island.h"

static const float BUCKET_WIDTH = 2 * TERRAIN_HALF_WIDTH / ISLAND_BUCKETS;
static const float WADING_DISTANCE = 2.5f;
static const float SAND_WIDTH = 11;

static Vec2 bucket_plan(Vec3 point) {
    return v2((point.x + TERRAIN_HALF_WIDTH) / BUCKET_WIDTH,
              (point.z + TERRAIN_HALF_WIDTH) / BUCKET_WIDTH);
}

static const Bucket *bucket_in(const Island *island, Cell cell) {
    return &island->buckets[int_clamp(cell.y, 0, ISLAND_BUCKETS - 1)]
                           [int_clamp(cell.x, 0, ISLAND_BUCKETS - 1)];
}

static const Bucket *bucket_at(const Island *island, Vec3 point) {
    return bucket_in(island, cell_containing(bucket_plan(point)));
}

bool island_add_solid(Island *island, Solid solid) {
    if (island->solid_count == ISLAND_MAX_SOLIDS) {
        return false;
    }
    float reach = solid.radius + vec3_norm(v3(solid.half_x, 0, solid.half_z)) + ISLAND_NEAR;
    Cell low = cell_containing(bucket_plan(vec3_along(solid.base, v3(1, 0, 1), -reach)));
    Cell high = cell_containing(bucket_plan(vec3_along(solid.base, v3(1, 0, 1), reach)));
    for (int y = int_max(low.y, 0); y <= int_min(high.y, ISLAND_BUCKETS - 1); y++) {
        for (int x = int_max(low.x, 0); x <= int_min(high.x, ISLAND_BUCKETS - 1); x++) {
            Bucket *bucket = &island->buckets[y][x];
            if (bucket->count == ISLAND_BUCKET_SOLIDS) {
                return false;
            }
            bucket->solids[bucket->count++] = (uint16_t)island->solid_count;
        }
    }
    island->solids[island->solid_count++] = solid;
    return true;
}

float island_clearance(const Island *island, Vec3 point) {
    const Bucket *bucket = bucket_at(island, point);
    float least = ISLAND_NEAR;
    for (int i = 0; i < bucket->count; i++) {
        least = glm_min(least, solid_clearance(&island->solids[bucket->solids[i]], point));
    }
    return least;
}

// Takes the bucket's next solid that is still standing; NULL after the last.
static const Solid *next_solid(const Place *place, const Bucket *bucket, int *index) {
    const Island *island = place->shape;
    while (*index < bucket->count) {
        const Solid *solid = &island->solids[bucket->solids[(*index)++]];
        if ((solid->feature & ~place->features) == 0) {
            return solid;
        }
    }
    return NULL;
}

static Surface ground_surface(const Island *island, Vec3 ground) {
    if (flat_distance(ground, island->landmarks[LANDMARK_LAKE]) < island->lake_radius) {
        return SURFACE_STONE; // ice rings as stone does
    }
    if (ground.y <= 0) {
        return SURFACE_WATER;
    }
    return ground.y < SAND_WIDTH * 0.1f ? SURFACE_SAND : SURFACE_EARTH;
}

static Floor island_floor(const Place *place, Body body) {
    const Island *island = place->shape;
    Vec3 ground = terrain_ground(&island->terrain, body.feet);
    Floor floor = {ground.y, ground_surface(island, ground)};
    const Bucket *bucket = bucket_at(island, body.feet);
    const Solid *solid;
    for (int i = 0; (solid = next_solid(place, bucket, &i));) {
        float top = solid->base.y + solid->height;
        if (top > floor.height && top <= body.feet.y + body.step && solid_spans(solid, body)) {
            floor = (Floor){top, solid->surface};
        }
    }
    return floor;
}

static float island_ceiling(const Place *place, Body body) {
    float ceiling = FLT_MAX;
    const Bucket *bucket = bucket_at(place->shape, body.feet);
    const Solid *solid;
    for (int i = 0; (solid = next_solid(place, bucket, &i));) {
        if (solid->base.y > body.feet.y + body.step && solid_spans(solid, body)) {
            ceiling = glm_min(ceiling, solid->base.y);
        }
    }
    return ceiling;
}

static Vec3 island_push_out(const Place *place, Body body) {
    Vec3 start = body.feet;
    const Bucket *bucket = bucket_at(place->shape, body.feet);
    const Solid *solid;
    Vec3 deepest = start;
    for (int i = 0; (solid = next_solid(place, bucket, &i));) {
        // Only the deepest push counts: two opposite ones would cancel, and pass for none.
        Vec3 pushed = solid_push_out(solid, body);
        if (glms_vec3_distance2(pushed, start) > glms_vec3_distance2(deepest, start)) {
            deepest = pushed;
        }
    }
    float too_far = -terrain_inland(deepest) - WADING_DISTANCE;
    return too_far > 0 ? vec3_along(deepest, flat_direction_to(deepest, v3(0, 0, 0)), too_far)
                       : deepest;
}

static Hit ground_hit(const Island *island, Ray ray, float reach) {
    float to_ground = terrain_ray(&island->terrain, ray, reach);
    float to_sea =
        ray.direction.y < 0 && ray.origin.y > 0 ? ray.origin.y / -ray.direction.y : RAY_MISS;
    if (to_ground >= to_sea) {
        return (Hit){to_sea, v3(0, 1, 0), SURFACE_WATER};
    }
    Vec3 point = ray_at(ray, to_ground);
    return (Hit){to_ground, terrain_normal(&island->terrain, point), ground_surface(island, point)};
}

static Hit island_ray(const Place *place, Ray ray, float reach) {
    const Island *island = place->shape;
    Hit hit = ground_hit(island, ray, reach);
    GridWalk walk = grid_walk_begin(bucket_plan(ray.origin), v2(ray.direction.x / BUCKET_WIDTH,
                                                                ray.direction.z / BUCKET_WIDTH));
    for (; walk.distance <= glm_min(reach, hit.distance); grid_walk_advance(&walk)) {
        const Bucket *bucket = bucket_in(island, walk.cell);
        const Solid *solid;
        for (int i = 0; (solid = next_solid(place, bucket, &i));) {
            solid_intersect(solid, ray, &hit);
        }
    }
    return hit;
}

Place island_place(const Island *island, int features) {
    static const PlaceKind KIND = {island_floor, island_ceiling, island_push_out, island_ray};
    return (Place){&KIND, island, features};
}
