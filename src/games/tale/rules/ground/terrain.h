// A height field, and the recipe that it is made from. North is -Z, and the sea lies at height 0.
#pragma once

#include "engine/core/geometry.h"

enum { TERRAIN_CELLS = 192, TERRAIN_POINTS = TERRAIN_CELLS + 1 };
#define TERRAIN_CELL 2.0f
#define TERRAIN_HALF_WIDTH (TERRAIN_CELLS * TERRAIN_CELL / 2)

enum { TERRAIN_MAX_HILLS = 32, TERRAIN_MAX_TRAILS = 16, TRAIL_MAX_POINTS = 12 };

// Draws the ground to its height: wholly within `inner` of its top, and not at all beyond `outer`.
typedef struct {
    Vec3 from, to; // its top is all within `radius` of the line between these
    float radius, height, inner, outer;
    bool is_inland;  // it sinks toward the shore, as the rolling hills do
    bool is_rough;   // its top keeps the ripples of the ground
    bool is_arena;   // a shallow bowl, with a bare mound in the middle
    bool is_lookout; // from its top, Mark maps far and wide
} Hill;

// A worn path, kept clear of trees and rocks.
typedef struct {
    int count;
    Vec3 points[TRAIL_MAX_POINTS];
} Trail;

// A height or a radius, and how far a broad and a fine noise move it.
typedef struct {
    float mean;
    Vec2 sway;
    int seed;
} Wobble;

// Points of the recipe are at height 0.
typedef struct {
    Wobble coast, rolling;
    struct {
        float south, north; // the z at which the meadow begins to turn, and has
        int seed;
    } tundra;
    struct {
        Vec3 middle;  // at the height of its ice
        float radius; // 0 for none
        float depth;  // of its water; 0 if it is frozen
    } lake;
    int hill_count, trail_count;
    Hill hills[TERRAIN_MAX_HILLS];
    Trail trails[TERRAIN_MAX_TRAILS];
    // By z, then x. Each cell is two triangles, parted from its +X corner to its +Z corner.
    float heights[TERRAIN_POINTS][TERRAIN_POINTS];
} Terrain;

// The level distance from a point to the line between two others, which may be the same.
float distance_to_line(Vec3 from, Vec3 to, Vec3 point);

// `near` and `far` each point to two corners along X, and `x` and `z` run from 0 to 1.
static inline float height_in_cell(const float *near, const float *far, float x, float z) {
    return x + z <= 1 ? near[0] + x * (near[1] - near[0]) + z * (far[0] - near[0])
                      : far[1] + (1 - x) * (far[0] - far[1]) + (1 - z) * (near[1] - far[1]);
}

// Fills in the heights from the rest.
void terrain_generate(Terrain *terrain);

// These ignore the point's own height.
float terrain_height(const Terrain *terrain, Vec3 point);
Vec3 terrain_ground(const Terrain *terrain, Vec3 point);
Vec3 terrain_normal(const Terrain *terrain, Vec3 point);
// Metres to the waterline, straight out from the island's middle; negative at sea.
float terrain_inland(const Terrain *terrain, Vec3 point);
float terrain_trail_distance(const Terrain *terrain, Vec3 point);
// The level distance to the top of the nearest lookout, or arena; FLT_MAX if there is none.
float terrain_lookout_distance(const Terrain *terrain, Vec3 point);
float terrain_arena_distance(const Terrain *terrain, Vec3 point);
// From 0 in the southern meadow to 1 on the northern tundra.
float terrain_tundra(const Terrain *terrain, Vec3 point);

// The distance to the ground, or RAY_MISS if that is beyond `reach`.
float terrain_ray(const Terrain *terrain, Ray ray, float reach);
