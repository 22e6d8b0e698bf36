// The bot's way over the island: along the trails, wherever they are not much farther round.
#pragma once

#include "games/tale/rules/ground/solid.h"
#include "games/tale/rules/ground/terrain.h"

enum { ROUTE_POINTS = TERRAIN_MAX_TRAILS * TRAIL_MAX_POINTS };

typedef struct {
    bool is_planned;
    Vec3 goal;
    int count;
    Vec3 points[ROUTE_POINTS];
    float costs[ROUTE_POINTS]; // from each point to the goal
    Vec3 waypoint;
    float waypoint_cost;
} Route;

// The point to make for next. The route keeps off the circle of `shunned`.
Vec3 route_next(Route *route, const Terrain *terrain, Vec3 from, Vec3 goal, Body shunned);
