// The one interface through which everyone moves and shoots: floor, ceiling, sweep and ray.
#pragma once

#include "games/tale/rules/solid.h"

typedef struct Place Place;

typedef struct {
    float height;
    Surface surface;
} Floor;

// What the island, the temple and the cave each answer.
typedef struct {
    // The highest ground that the body stands over or could step onto.
    Floor (*floor)(const Place *place, Body body);
    float (*ceiling)(const Place *place, Body body);
    // Its feet, after one round of being moved out of whatever it overlaps.
    Vec3 (*push_out)(const Place *place, Body body);
    Hit (*ray)(const Place *place, Ray ray, float reach);
} PlaceKind;

// A passing view of a place as it is now; it borrows `shape`, and is never stored in the state.
struct Place {
    const PlaceKind *kind;
    const void *shape;
    int features; // the FEATURE_ bits that are still standing
};

enum { CROWD_MAX = 24 };

// The other bodies that are near enough to bump into.
typedef struct {
    Solid solids[CROWD_MAX];
    int count;
} Crowd;

static inline Floor place_floor(const Place *place, Body body) {
    return place->kind->floor(place, body);
}

static inline float place_ceiling(const Place *place, Body body) {
    return place->kind->ceiling(place, body);
}

// Misses whatever is farther than `reach`.
Hit place_ray(const Place *place, Ray ray, float reach);
bool place_line_is_clear(const Place *place, Vec3 from, Vec3 to);

// How deep a body is in whatever it overlaps most. `crowd` may be NULL.
float place_overlap(const Place *place, const Crowd *crowd, Body body);
// Moves a body by a level `shift`, sliding along what it meets, and returns its feet. A body that
// starts clear of everything ends clear. `crowd` may be NULL.
Vec3 place_sweep(const Place *place, const Crowd *crowd, Body body, Vec3 shift);

// Adds `other` if it is within a tick's move of `mover`.
void crowd_add(Crowd *crowd, Body mover, Body other);
