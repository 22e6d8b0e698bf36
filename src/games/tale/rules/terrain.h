// The island's ground: its coast, hills and trails. North is -Z, and the sea lies at height 0.
#pragma once

#include "engine/core/geometry.h"

enum { TERRAIN_CELLS = 192, TERRAIN_POINTS = TERRAIN_CELLS + 1 };
#define TERRAIN_CELL 2.0f
#define TERRAIN_HALF_WIDTH (TERRAIN_CELLS * TERRAIN_CELL / 2)

// Sites, with their heights left at 0.
#define TERRAIN_CAVE v3(22, 0, -32)
#define TERRAIN_TEMPLE v3(-48, 0, -78)
#define TERRAIN_RING v3(-42, 0, 80)
#define TERRAIN_LAKE v3(-84, 0, -16)
#define TERRAIN_RIDGE v3(60, 0, 52)
#define TERRAIN_RING_RADIUS 7.5f
#define TERRAIN_LAKE_RADIUS 17.0f

typedef enum {
    TRAIL_FROM_BEACH,
    TRAIL_TO_CAVE,
    TRAIL_TO_TEMPLE,
    TRAIL_BACK,
    TRAIL_PAST_RING,
    TRAIL_OVER_RIDGE,
    TRAIL_OVER_LAKE,
    TRAIL_RIDGE_TO_RING,
    TRAIL_RING_TO_LAKE,
    TRAIL_COUNT
} TrailId;

// A worn path, kept clear of trees and rocks.
typedef struct {
    int count;
    Vec2 points[8]; // x and z
} Trail;

extern const Trail TRAILS[TRAIL_COUNT];

// Each cell is two triangles, parted from its +X corner to its +Z corner.
typedef struct {
    float heights[TERRAIN_POINTS][TERRAIN_POINTS]; // by z, then x
} Terrain;

// `near` and `far` each point to two corners along X, and `x` and `z` run from 0 to 1.
static inline float height_in_cell(const float *near, const float *far, float x, float z) {
    return x + z <= 1 ? near[0] + x * (near[1] - near[0]) + z * (far[0] - near[0])
                      : far[1] + (1 - x) * (far[0] - far[1]) + (1 - z) * (near[1] - far[1]);
}

void terrain_generate(Terrain *terrain);

// These ignore the point's own height.
float terrain_height(const Terrain *terrain, Vec3 point);
Vec3 terrain_ground(const Terrain *terrain, Vec3 point);
Vec3 terrain_normal(const Terrain *terrain, Vec3 point);
// Metres to the waterline, straight out from the island's middle; negative at sea.
float terrain_inland(Vec3 point);
float terrain_trail_distance(Vec3 point);
// The level distance to the line of the ridge's top.
float terrain_crest_distance(Vec3 point);
// From 0 in the southern meadow to 1 on the northern tundra.
float terrain_tundra(Vec3 point);

// The distance to the ground, or RAY_MISS if that is beyond `reach`.
float terrain_ray(const Terrain *terrain, Ray ray, float reach);

static inline Vec3 trail_point(const Trail *trail, int index) {
    return v3(trail->points[index].x, 0, trail->points[index].y);
}
