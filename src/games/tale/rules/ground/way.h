// The line that a chase follows, measured in level metres `along` it from its start. A cave has its
// own. In a temple it is the shortest walk between some places, and on open ground it is straight.
#pragma once

#include "games/tale/rules/ground/cave.h"
#include "games/tale/rules/ground/temple.h"

enum { WAY_MOST_POINTS = 1000 };

typedef struct {
    const Cave *cave; // whose way it is; if not NULL, only `length` is set besides
    float length;
    int count;
    Vec3 *points; // about a cell apart, at the height of a runner's feet: he leaps a pit
    float *alongs;
    const Grid *grid; // a temple's, or NULL
    uint16_t *joins;  // for each of its cells, 1 + the point that is the shortest walk from there
} Way;

// From the first of `stops` by each to the last, over the solids that `place` has so far. It lives
// in `arena`. NULL if walls part them, if it would have too many points, or if it goes nowhere.
const Way *way_find(Arena *arena, const Place *place, const Vec3 *stops, int stop_count);

// Of the place where one who is at `point` would join it.
float way_along(const Way *way, Vec3 point);
// Before its start or past its end, that end.
Vec3 way_point(const Way *way, float along);
// Whether it passes within so many metres. All of a cave is on its way.
bool way_passes(const Way *way, Vec3 point, float within);
