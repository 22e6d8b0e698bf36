// Whether a body may be where it is, and the nearest free ground if it may not.
#pragma once

#include "games/tale/rules/state.h"

typedef struct {
    const TaleWorld *world;
    PlaceId place;
    int features;
    const TaleState *enemies; // whose living enemies are in the way; NULL for none
} Footing;

// Inside nothing, and between floor and ceiling. `crowd` may be NULL.
bool footing_is_clear(const Footing *footing, const Crowd *crowd, Body body);
// Clear, also of the enemies, and not shut in.
bool footing_is_open(const Footing *footing, Body body);
// The body's own feet if they are on open ground, and otherwise the nearest that are.
Vec3 footing_find(const Footing *footing, Body body);
