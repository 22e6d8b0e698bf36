// A level's solids, filed by the squares of ground from which a body might touch them.
#pragma once

#include "engine/core/arena.h"
#include "games/tale/rules/ground/solid.h"

enum { SOLIDS_MAX = 8192 };
#define SOLIDS_NEAR 2.6f // metres; no body is wider

typedef struct SolidLink {
    const Solid *solid;
    const struct SolidLink *next;
} SolidLink;

typedef struct {
    Vec3 corner; // with the least x and z
    int width, height;
    const SolidLink **squares;
    const SolidLink *all; // the newest first
    int count;
} SolidSet;

// Covers the ground from `corner` to `far_corner`. It lives in `arena`.
SolidSet solids_new(Arena *arena, Vec3 corner, Vec3 far_corner);
// False if it already has SOLIDS_MAX.
bool solids_add(SolidSet *set, Arena *arena, Solid solid);

// Those within SOLIDS_NEAR of the point, and some others.
const SolidLink *solids_near(const SolidSet *set, Vec3 point);
// The level distance to the nearest one's side, good up to SOLIDS_NEAR.
float solids_clearance(const SolidSet *set, Vec3 point);
// Replaces `hit` if the ray meets one sooner, as `devices` now have them.
void solids_intersect(const SolidSet *set, const DeviceState *devices, Ray ray, float reach,
                      Hit *hit);
