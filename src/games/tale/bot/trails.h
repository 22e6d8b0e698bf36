// The bot's way over the island: along the trails, wherever they are not much farther round.
#pragma once

#include "games/tale/rules/world.h"

enum { ROUTE_POINTS = TRAIL_COUNT * COUNT_OF(TRAILS[0].points) };

typedef struct {
    bool is_planned;
    Vec3 goal;
    int count;
    Vec3 points[ROUTE_POINTS];
    float costs[ROUTE_POINTS]; // from each point to the goal
    Vec3 waypoint;
    float waypoint_cost;
} Route;

// The point to make for next. A `wary` route keeps off the Minotaur's ground.
Vec3 route_next(Route *route, const TaleWorld *world, Vec3 from, Vec3 goal, bool wary);
