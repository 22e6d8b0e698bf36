#include "games/tale/rules/place.h"

enum { PUSH_ROUNDS = 6 };
static const float SETTLED = 0.002f; // metres
static const float LONGEST_TICK_MOVE = 0.5f;

Hit place_ray(const Place *place, Ray ray, float reach) {
    Hit hit = place->kind->ray(place, ray, reach);
    return hit.distance <= reach ? hit : NO_HIT;
}

bool place_line_is_clear(const Place *place, Vec3 from, Vec3 to) {
    return place_ray(place, ray_toward(from, to), vec3_distance(from, to)).distance == RAY_MISS;
}

// False if the body is wedged: pushed from one thing into another, round after round.
static bool settle(const Place *place, const Crowd *crowd, Body *body) {
    for (int round = 0; round < PUSH_ROUNDS; round++) {
        float pushed = 0;
        int others = crowd ? crowd->count : 0;
        for (int i = 0; i <= others; i++) {
            Vec3 feet = i < others ? solid_push_out(&crowd->solids[i], *body)
                                   : place->kind->push_out(place, *body);
            pushed += vec3_distance(feet, body->feet);
            body->feet = feet;
        }
        if (pushed < SETTLED) {
            return true;
        }
    }
    return false;
}

float place_overlap(const Place *place, const Crowd *crowd, Body body) {
    float deepest = vec3_distance(place->kind->push_out(place, body), body.feet);
    for (int i = 0; crowd && i < crowd->count; i++) {
        deepest =
            glm_max(deepest, vec3_distance(solid_push_out(&crowd->solids[i], body), body.feet));
    }
    return deepest;
}

Vec3 place_sweep(const Place *place, const Crowd *crowd, Body body, Vec3 shift) {
    int strides = 1 + (int)(vec3_norm(shift) / (body.radius / 2));
    for (int i = 0; i < strides; i++) {
        Body moved = body;
        moved.feet = vec3_along(body.feet, shift, 1 / (float)strides);
        if (!settle(place, crowd, &moved)) {
            break;
        }
        body = moved;
    }
    return body.feet;
}

void crowd_add(Crowd *crowd, Body mover, Body other) {
    float near = mover.radius + other.radius + LONGEST_TICK_MOVE;
    if (crowd->count < CROWD_MAX && flat_distance(mover.feet, other.feet) < near) {
        crowd->solids[crowd->count++] = solid_of_body(other);
    }
}
