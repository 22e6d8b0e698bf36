#include "games/tale/bot/trails.h"

static const float ROUGH_GOING = 1.6f; // what a metre off the trails is felt to cost
static const float ARRIVED = 3.5f;

static float cost_of_step(const Route *route, const bool *leads_on, int from, int to) {
    bool on_trail = (to == from + 1 && leads_on[from]) || (from == to + 1 && leads_on[to]);
    return flat_distance(route->points[from], route->points[to]) * (on_trail ? 1 : ROUGH_GOING);
}

static void plan(Route *route, const Terrain *terrain, Vec3 goal, Body shunned) {
    bool leads_on[ROUTE_POINTS] = {0}; // by a trail, to the next point
    *route = (Route){.is_planned = true, .goal = goal, .waypoint_cost = FLT_MAX};
    for (const Trail *trail = terrain->trails; trail < terrain->trails + terrain->trail_count;
         trail++) {
        for (int i = 0; i < trail->count; i++) {
            Vec3 point = trail->points[i];
            if (flat_distance(point, shunned.feet) < shunned.radius) {
                leads_on[int_max(route->count - 1, 0)] = false;
                continue;
            }
            leads_on[route->count] = i + 1 < trail->count;
            route->costs[route->count] = ROUGH_GOING * flat_distance(point, goal);
            route->points[route->count++] = point;
        }
    }
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < route->count * route->count; i++) {
            int from = i / route->count;
            int to = i % route->count;
            float cost = route->costs[to] + cost_of_step(route, leads_on, from, to);
            improved |= cost < route->costs[from];
            route->costs[from] = glm_min(route->costs[from], cost);
        }
    }
}

// Each waypoint is nearer the goal than the last, so it never goes round in circles.
static void pick_waypoint(Route *route, Vec3 from) {
    float limit = route->waypoint_cost - 1;
    float least = ROUGH_GOING * flat_distance(from, route->goal);
    route->waypoint = route->goal;
    route->waypoint_cost = 0;
    for (int i = 0; i < route->count; i++) {
        float cost = ROUGH_GOING * flat_distance(from, route->points[i]) + route->costs[i];
        if (route->costs[i] < limit && cost < least) {
            least = cost;
            route->waypoint = route->points[i];
            route->waypoint_cost = route->costs[i];
        }
    }
}

Vec3 route_next(Route *route, const Terrain *terrain, Vec3 from, Vec3 goal, Body shunned) {
    bool is_new = !route->is_planned || flat_distance(goal, route->goal) > 0;
    if (is_new) {
        plan(route, terrain, goal, shunned);
    }
    if (is_new || flat_distance(from, route->waypoint) < ARRIVED) {
        pick_waypoint(route, from);
    }
    return route->waypoint;
}
