#include "games/tale/rules/ground/terrain.h"

#include "engine/core/random.h"

static float noise_over(int seed, Vec3 point, float metres) {
    return noise_at((uint32_t)seed, point.x / metres, point.z / metres);
}

static float wobble_at(Wobble wobble, Vec3 point, float broad, float fine) {
    return wobble.mean + wobble.sway.x * noise_over(wobble.seed, point, broad) +
           wobble.sway.y * noise_over(wobble.seed + 1, point, fine);
}

float distance_to_line(Vec3 from, Vec3 to, Vec3 point) {
    return flat_distance(point, nearest_on_segment(from, to, vec3_flat(point)));
}

float terrain_inland(const Terrain *terrain, Vec3 point) {
    Vec3 outward = vec3_normalize(vec3_flat(point));
    return wobble_at(terrain->coast, outward, 0.7f, 0.22f) - vec3_norm(vec3_flat(point));
}

float terrain_tundra(const Terrain *terrain, Vec3 point) {
    return smooth_ramp(terrain->tundra.south, terrain->tundra.north,
                       point.z + 28 * noise_over(terrain->tundra.seed, point, 30));
}

float terrain_trail_distance(const Terrain *terrain, Vec3 point) {
    Vec3 flat = vec3_flat(point);
    float least = FLT_MAX;
    for (const Trail *trail = terrain->trails; trail < terrain->trails + terrain->trail_count;
         trail++) {
        for (int i = 1; i < trail->count; i++) {
            Vec3 nearest = nearest_on_segment(trail->points[i - 1], trail->points[i], flat);
            least = glm_min(least, glms_vec3_distance2(nearest, flat));
        }
    }
    return sqrtf(least);
}

static float distance_to_top(const Hill *hill, Vec3 point) {
    return distance_to_line(hill->from, hill->to, point) - hill->radius;
}

float terrain_lookout_distance(const Terrain *terrain, Vec3 point) {
    float least = FLT_MAX;
    for (const Hill *hill = terrain->hills; hill < terrain->hills + terrain->hill_count; hill++) {
        least = hill->is_lookout ? glm_min(least, distance_to_top(hill, point)) : least;
    }
    return least;
}

float terrain_arena_distance(const Terrain *terrain, Vec3 point) {
    float least = FLT_MAX;
    for (const Hill *hill = terrain->hills; hill < terrain->hills + terrain->hill_count; hill++) {
        least = hill->is_arena ? glm_min(least, distance_to_top(hill, point)) : least;
    }
    return least;
}

static float raise_hills(const Terrain *terrain, bool inland, Vec3 point, float height,
                         float ripples) {
    for (const Hill *hill = terrain->hills; hill < terrain->hills + terrain->hill_count; hill++) {
        if (hill->is_inland != inland) {
            continue;
        }
        float distance = distance_to_top(hill, point);
        float top = hill->is_rough ? hill->height + ripples : hill->height;
        if (hill->is_arena) {
            top = top - 3 * smooth_ramp(9, 32, distance) + ripples * smooth_ramp(8, 18, distance);
        }
        height = glm_lerp(height, top, smooth_ramp(hill->outer, hill->inner, distance));
    }
    return height;
}

// Every triangle that the ice touches is level, and a bank rises all round.
static float sink_lake(const Terrain *terrain, Vec3 point, float height) {
    float from_ice =
        flat_distance(point, terrain->lake.middle) - terrain->lake.radius - 1.5f * TERRAIN_CELL;
    float basin = terrain->lake.middle.y + smooth_ramp(0, 4, from_ice);
    basin -= terrain->lake.depth * smooth_ramp(-TERRAIN_CELL, -3 * TERRAIN_CELL, from_ice);
    return glm_lerp(basin, height, smooth_ramp(2, 22, from_ice));
}

static float shape_height(const Terrain *terrain, Vec3 point) {
    float inland = terrain_inland(terrain, point);
    float beach = 0.1f * glm_min(inland, 14);
    float ripples = 0.45f * noise_over(terrain->rolling.seed + 2, point, 7);
    float hills =
        glm_max(wobble_at(terrain->rolling, point, 48, 19), 0.5f) * smooth_ramp(0, 55, inland) +
        ripples;
    hills = raise_hills(terrain, true, point, hills, ripples);
    float height =
        raise_hills(terrain, false, point, beach + hills * smooth_ramp(6, 30, inland), ripples);
    return terrain->lake.radius > 0 ? sink_lake(terrain, point, height) : height;
}

void terrain_generate(Terrain *terrain) {
    for (int z = 0; z < TERRAIN_POINTS; z++) {
        for (int x = 0; x < TERRAIN_POINTS; x++) {
            terrain->heights[z][x] =
                shape_height(terrain, v3((float)x * TERRAIN_CELL - TERRAIN_HALF_WIDTH, 0,
                                         (float)z * TERRAIN_CELL - TERRAIN_HALF_WIDTH));
        }
    }
}

float terrain_height(const Terrain *terrain, Vec3 point) {
    float x = glm_clamp((point.x + TERRAIN_HALF_WIDTH) / TERRAIN_CELL, 0, TERRAIN_CELLS);
    float z = glm_clamp((point.z + TERRAIN_HALF_WIDTH) / TERRAIN_CELL, 0, TERRAIN_CELLS);
    int column = int_min((int)x, TERRAIN_CELLS - 1);
    int row = int_min((int)z, TERRAIN_CELLS - 1);
    return height_in_cell(&terrain->heights[row][column], &terrain->heights[row + 1][column],
                          x - (float)column, z - (float)row);
}

Vec3 terrain_ground(const Terrain *terrain, Vec3 point) {
    return v3(point.x, terrain_height(terrain, point), point.z);
}

static float fall_across(const Terrain *terrain, Vec3 point, Vec3 axis) {
    return terrain_height(terrain, vec3_along(point, axis, -TERRAIN_CELL)) -
           terrain_height(terrain, vec3_along(point, axis, TERRAIN_CELL));
}

Vec3 terrain_normal(const Terrain *terrain, Vec3 point) {
    return vec3_normalize(v3(fall_across(terrain, point, v3(1, 0, 0)), 2 * TERRAIN_CELL,
                             fall_across(terrain, point, v3(0, 0, 1))));
}

static float altitude(const Terrain *terrain, Ray ray, float distance) {
    Vec3 point = ray_at(ray, distance);
    return point.y - terrain_height(terrain, point);
}

// No slope is steep enough for the ground to rise to the ray within half of its altitude.
float terrain_ray(const Terrain *terrain, Ray ray, float reach) {
    float distance = 0;
    float above = altitude(terrain, ray, 0);
    if (above <= 0) {
        return 0;
    }
    while (distance < reach) {
        float next = glm_min(distance + glm_max(above / 2, 0.25f), reach);
        float next_above = altitude(terrain, ray, next);
        if (next_above <= 0) {
            return glm_lerp(distance, next, above / (above - next_above));
        }
        distance = next;
        above = next_above;
    }
    return RAY_MISS;
}
