#include "games/tale/rules/terrain.h"

#include "engine/core/random.h"

enum { SEED_COAST = 11, SEED_HILLS = 23, SEED_TUNDRA = 37 };

static const float TEMPLE_HILL_HEIGHT = 17;
static const float CAVE_MOUND_HEIGHT = 9;
static const float RING_HEIGHT = 10.5f;
static const Vec3 GULLY = {{0, 0, 132}};
static const float GULLY_HEIGHT = 4.7f;
static const float LAKE_HEIGHT = 5;
static const float RIDGE_HEIGHT = 23;

const Trail TRAILS[TRAIL_COUNT] = {
    [TRAIL_FROM_BEACH] =
        {7, {{{0, 138}}, {{0, 108}}, {{-6, 101}}, {{-3, 82}}, {{9, 66}}, {{10, 49}}, {{4, 34}}}},
    [TRAIL_TO_CAVE] = {4, {{{4, 34}}, {{16, 22}}, {{22, 6}}, {{22, -26}}}},
    [TRAIL_TO_TEMPLE] = {7,
                         {{{4, 34}},
                          {{-14, 26}},
                          {{-31, 9}},
                          {{-39, -12}},
                          {{-40, -32}},
                          {{-32, -49}},
                          {{-38.6f, -64.3f}}}},
    [TRAIL_BACK] = {4, {{{-32, -49}}, {{-24, -30}}, {{-8, -14}}, {{22, -8}}}},
    [TRAIL_PAST_RING] =
        {6, {{{-6, 101}}, {{-24, 95}}, {{-42, 80}}, {{-42, 58}}, {{-31, 40}}, {{-14, 26}}}},
    [TRAIL_OVER_RIDGE] =
        {7, {{{9, 66}}, {{27, 76}}, {{46, 72}}, {{60, 52}}, {{54, 34}}, {{35, 29}}, {{16, 22}}}},
    [TRAIL_OVER_LAKE] = {7,
                         {{{-31, 9}},
                          {{-51, 8}},
                          {{-69, -3}},
                          {{-84, -16}},
                          {{-76, -36}},
                          {{-58, -41}},
                          {{-40, -32}}}},
    [TRAIL_RIDGE_TO_RING] = {4, {{{9, 66}}, {{-8, 63}}, {{-26, 70}}, {{-42, 80}}}},
    [TRAIL_RING_TO_LAKE] = {5, {{{-42, 58}}, {{-60, 47}}, {{-73, 29}}, {{-82, 9}}, {{-84, -16}}}},
};

static float noise_over(uint32_t seed, Vec3 point, float metres) {
    return noise_at(seed, point.x / metres, point.z / metres);
}

float terrain_inland(Vec3 point) {
    Vec3 outward = vec3_normalize(vec3_flat(point));
    float coast = 146 + 15 * noise_over(SEED_COAST, outward, 0.7f) +
                  4 * noise_over(SEED_COAST + 1, outward, 0.22f);
    return coast - vec3_norm(vec3_flat(point));
}

float terrain_tundra(Vec3 point) {
    return smooth_ramp(35, -45, point.z + 28 * noise_over(SEED_TUNDRA, point, 30));
}

float terrain_trail_distance(Vec3 point) {
    Vec3 flat = vec3_flat(point);
    float least = FLT_MAX;
    for (const Trail *trail = TRAILS; trail < TRAILS + TRAIL_COUNT; trail++) {
        for (int i = 1; i < trail->count; i++) {
            Vec3 nearest =
                nearest_on_segment(trail_point(trail, i - 1), trail_point(trail, i), flat);
            least = glm_min(least, glms_vec3_distance2(nearest, flat));
        }
    }
    return sqrtf(least);
}

float terrain_crest_distance(Vec3 point) {
    Vec3 half = v3(7, 0, -10);
    return flat_distance(point,
                         nearest_on_segment(vec3_sub(TERRAIN_RIDGE, half),
                                            vec3_add(TERRAIN_RIDGE, half), vec3_flat(point)));
}

static float shape_landmarks(Vec3 point, float height, float ripples) {
    float from_ring = flat_distance(point, TERRAIN_RING) - TERRAIN_RING_RADIUS;
    height = glm_lerp(height, RING_HEIGHT, smooth_ramp(24, 2, from_ring));
    height =
        glm_lerp(height, RIDGE_HEIGHT + ripples, smooth_ramp(34, 1, terrain_crest_distance(point)));

    // The log that Mark ducks under needs level ground, or it would be too low on one side.
    height = glm_lerp(height, GULLY_HEIGHT, smooth_ramp(8, 3.2f, flat_distance(point, GULLY)));

    // Every triangle that the ice touches is level, and a bank rises all round.
    float from_ice = flat_distance(point, TERRAIN_LAKE) - TERRAIN_LAKE_RADIUS - 1.5f * TERRAIN_CELL;
    float basin = LAKE_HEIGHT + smooth_ramp(0, 4, from_ice);
    return glm_lerp(basin, height, smooth_ramp(2, 22, from_ice));
}

static float shape_height(Vec3 point) {
    float inland = terrain_inland(point);
    float beach = 0.1f * glm_min(inland, 14);
    float ripples = 0.45f * noise_over(SEED_HILLS + 2, point, 7);
    float hills = 7.5f + 6.5f * noise_over(SEED_HILLS, point, 48) +
                  2.6f * noise_over(SEED_HILLS + 1, point, 19);
    hills = glm_max(hills, 0.5f) * smooth_ramp(0, 55, inland) + ripples;

    // The guardian's ground is a shallow bowl with his mound in the middle.
    float to_cave = flat_distance(point, TERRAIN_CAVE);
    float arena =
        CAVE_MOUND_HEIGHT - 3 * smooth_ramp(9, 32, to_cave) + ripples * smooth_ramp(8, 18, to_cave);
    hills = glm_lerp(hills, arena, smooth_ramp(68, 34, to_cave));

    float to_temple = flat_distance(point, TERRAIN_TEMPLE);
    hills = glm_lerp(hills, TEMPLE_HILL_HEIGHT, smooth_ramp(52, 17, to_temple));
    return shape_landmarks(point, beach + hills * smooth_ramp(6, 30, inland), ripples);
}

void terrain_generate(Terrain *terrain) {
    for (int z = 0; z < TERRAIN_POINTS; z++) {
        for (int x = 0; x < TERRAIN_POINTS; x++) {
            terrain->heights[z][x] =
                shape_height(v3((float)x * TERRAIN_CELL - TERRAIN_HALF_WIDTH, 0,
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
