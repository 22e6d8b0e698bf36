// Whether a body may be where it is, and the nearest free ground if it may not.
#pragma once

#include "games/tale/rules/ground/place.h"

typedef struct {
    Place place;
    Vec3 last_resort; // where a body goes if there is no free ground near it
    // Whoever would be in the way of a body. May be NULL.
    Crowd (*crowd)(const void *context, Body body);
    const void *context;
} Footing;

// Inside nothing, and between floor and ceiling. `crowd` may be NULL.
bool footing_is_clear(const Place *place, const Crowd *crowd, Body body);
// Clear, also of the crowd, and not shut in.
bool footing_is_open(const Footing *footing, Body body);
// The body's own feet if they are on open ground, and otherwise the nearest that are.
Vec3 footing_find(const Footing *footing, Body body);
