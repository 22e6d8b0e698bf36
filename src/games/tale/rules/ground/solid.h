// Upright cylinders and boxes: everything that stands in a body's way, apart from ground and walls.
#pragma once

#include "engine/core/geometry.h"

typedef enum {
    SURFACE_EARTH,
    SURFACE_SAND,
    SURFACE_STONE,
    SURFACE_WOOD,
    SURFACE_WATER,
    SURFACE_BARRIER,
    SURFACE_HIDE, // the Minotaur, or a prowler
    SURFACE_EYE,  // a critter
    SURFACE_ICE,
    SURFACE_COUNT,
} Surface;

enum { NO_DEVICE = -1 };

// All that changes of one of a level's devices. Each kind says what `on` and `busy` mean for it.
typedef struct {
    bool on, busy;
    float time; // seconds
    float lift; // how far it has moved: for a solid, the metres up
} DeviceState;

// A box with no width or depth, grown by a radius, is a cylinder.
typedef struct {
    Vec3 base; // the middle of its underside
    float height;
    float radius;         // 0 for a box
    float half_x, half_z; // 0 for a cylinder
    Vec3 ahead;           // the box's own +Z, level and of unit length
    Surface surface;
    bool passes_shots;
    int device; // with which it moves, or else goes away once that is on; NO_DEVICE for none
    bool moves;
    float drift; // if not 0, it moves along `ahead` and not up, by as much as this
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
// What a body is to other bodies: too tall to climb or to stand on.
Solid solid_of_body(Body body);

// The solid as its device now has it: itself, a copy in `moved`, or NULL if it has gone. With NULL
// `devices`, every solid is as it began.
static inline const Solid *solid_now(const Solid *solid, const DeviceState *devices, Solid *moved) {
    if (solid->device == NO_DEVICE || !devices) {
        return solid;
    }
    if (!solid->moves) {
        return devices[solid->device].on ? NULL : solid;
    }
    *moved = *solid;
    moved->base = vec3_along(solid->base, solid->drift > 0 ? solid->ahead : v3(0, 1, 0),
                             devices[solid->device].lift);
    return moved;
}

// The level distance from a point to the solid's side; negative inside.
float solid_clearance(const Solid *solid, Vec3 point);
// Whether the body is over, under or in the solid.
bool solid_spans(const Solid *solid, Body body);
// Where the body's feet are once it has been moved sideways out of the solid.
Vec3 solid_push_out(const Solid *solid, Body body);
// Replaces `hit` if the ray meets the solid sooner.
void solid_intersect(const Solid *solid, Ray ray, Hit *hit);
