// The points that a chain, a rope or a groove runs through. Changes join the draft's open step.
#pragma once

#include "editor/things.h"

enum { CORD_MOST_POINTS = 32 };

typedef struct {
    Text words; // all of its own, in the level's text
    Vec2 at;
    float up;      // metres over the floor
    bool is_named; // it is at another thing, and moves with that
} CordPoint;

typedef struct {
    CordPoint points[CORD_MOST_POINTS];
    int count; // as far as they can be read; 0 for any other kind of thing
} CordPath;

CordPath cord_path_of(const Outline *outline, const Thing *thing);
// How many points may have another put after them: all, unless the path is full.
int cord_path_buds(const CordPath *path);
// Where a new point is pulled from, to come after that one. `reach` is the radius of a badge.
Vec2 cord_path_bud(const CordPath *path, const Thing *cord, int after, float reach);

// It hangs at a height between its neighbours'.
void cord_path_insert(Draft *draft, int index, int after, Vec2 at);
// Removes the last point within `reach`, unless that would leave only one. False if there is none.
bool cord_path_remove(Draft *draft, int index, Vec2 at, float reach);
// The same, but only for a point that lies on the one before or after it.
void cord_path_merge(Draft *draft, int index, Vec2 at);
