// Upright cylinders and boxes: everything that stands in a body's way, apart from ground and walls.
#pragma once

#include "engine/core/geometry.h"
#include "games/tale/rules/post.h"

typedef enum {
    SURFACE_EARTH,
    SURFACE_SAND,
    SURFACE_STONE,
    SURFACE_WOOD,
    SURFACE_WATER,
    SURFACE_BARRIER,
    SURFACE_HIDE, // the Minotaur, or a prowler
    SURFACE_EYE,  // a critter
    SURFACE_COUNT,
} Surface;

// Bits for the things that can go away.
enum {
    FEATURE_TEMPLE = 1,
    FEATURE_BARRIER = 2,
    FEATURE_TREASURE = 4, // on the island, until the Minotaur flees with it
    FEATURE_ALTAR_BARRIER = 8,
    FEATURE_COLD = 16, // the first beacon does not burn yet; each of the others has the next bit
    EVERY_FEATURE = (FEATURE_COLD << BEACON_COUNT) - 1,
};

// A box with no width or depth, grown by a radius, is a cylinder.
typedef struct {
    Vec3 base; // the middle of its underside
    float height;
    float radius;         // 0 for a box
    float half_x, half_z; // 0 for a cylinder
    Vec3 ahead;           // the box's own +Z, level and of unit length
    Surface surface;
    int feature; // 0 if it is always there
} Solid;

// Someone who walks: a cylinder that climbs whatever is lower than `step`.
typedef struct {
    Vec3 feet;
    float radius, height, step;
} Body;

typedef struct {
    float distance; // RAY_MISS for none
    Vec3 normal;
    Surface surface;
} Hit;

#define NO_HIT ((Hit){.distance = RAY_MISS})

Solid solid_cylinder(Vec3 base, float radius, float height, Surface surface);
Solid solid_box(Vec3 base, float half_x, float half_z, float yaw, float height, Surface surface);
// The bowl of a beacon that stands there.
Solid solid_of_beacon(Vec3 foot);
// What a body is to other bodies: too tall to climb or to stand on.
Solid solid_of_body(Body body);

// The level distance from a point to the solid's side; negative inside.
float solid_clearance(const Solid *solid, Vec3 point);
// Whether the body is over, under or in the solid.
bool solid_spans(const Solid *solid, Body body);
// Where the body's feet are once it has been moved sideways out of the solid.
Vec3 solid_push_out(const Solid *solid, Body body);
// Replaces `hit` if the ray meets the solid sooner.
void solid_intersect(const Solid *solid, Ray ray, Hit *hit);
