// The one interface through which everyone moves and shoots: a level's ground, with its solids.
#pragma once

#include "games/tale/rules/ground/solid_set.h"

typedef struct Place Place;

typedef struct {
    float height;
    Surface surface;
} Floor;

// Where someone stands, and the way that they face.
typedef struct {
    Vec3 feet;
    float yaw;
} Spot;

enum { CROWD_MAX = 24 };

// The other bodies that are near enough to bump into.
typedef struct {
    Solid solids[CROWD_MAX];
    int count;
} Crowd;

// What each kind of ground answers about its `shape`. It knows nothing of what stands on it.
typedef struct {
    float (*height)(const void *shape, Vec3 point);
    // The level distance to the nearest wall or shore, good up to 1.5 m; negative beyond it.
    float (*room)(const void *shape, Vec3 point);
    Floor (*floor)(const void *shape, Body body);
    float (*ceiling)(const void *shape, Body body);
    // Its feet, after one round of being moved out of the walls.
    Vec3 (*push_out)(const void *shape, Body body);
    Hit (*ray)(const void *shape, Ray ray, float reach);

    // Each of the rest may be NULL.
    bool (*is_shut_in)(const Place *place, Body body);
    bool (*heals)(const void *shape, Vec3 feet);
    // Where to walk next on the way to a goal nearby. False once there, or if there is no way.
    bool (*find_step)(const void *shape, Vec3 from, Vec3 goal, Vec3 *step);
    // Whether the point is over a pit. If so, also gives the height of its lip, and where one who
    // fell in climbs out.
    bool (*find_pit)(const void *shape, Vec3 point, float *lip, Spot *way_out);
    // Adds the pits nearby, for a creature that stops at their lips.
    void (*fence_pits)(const void *shape, Vec3 feet, Crowd *crowd);
} GroundKind;

// A passing view of a level as it is now. It borrows all of this, and is never kept in the state.
struct Place {
    const GroundKind *kind;
    const void *shape;
    const SolidSet *solids;
    const DeviceState *devices; // NULL for every solid as it began
};

// The bare ground under or over a point, whatever stands on it.
static inline Vec3 place_ground(const Place *place, Vec3 point) {
    return v3(point.x, place->kind->height(place->shape, point), point.z);
}

static inline float place_room(const Place *place, Vec3 point) {
    return place->kind->room(place->shape, point);
}

static inline bool place_is_pit(const Place *place, Vec3 point) {
    return place->kind->find_pit &&
           place->kind->find_pit(place->shape, point, &(float){0}, &(Spot){0});
}

// The highest ground or solid that the body stands over or could step onto.
Floor place_floor(const Place *place, Body body);
float place_ceiling(const Place *place, Body body);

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
// Adds the pits near the feet.
void crowd_add_pits(Crowd *crowd, const Place *place, Vec3 feet);
