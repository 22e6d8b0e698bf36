#include "games/tale/rules/ground/place.h"

enum { PUSH_ROUNDS = 6 };
static const float SETTLED = 0.002f; // metres
static const float LONGEST_TICK_MOVE = 0.5f;

Floor place_floor(const Place *place, Body body) {
    Floor floor = place->kind->floor(place->shape, body);
    for (const SolidLink *link = solids_near(place->solids, body.feet); link; link = link->next) {
        Solid moved;
        const Solid *solid = solid_now(link->solid, place->devices, &moved);
        float top = solid ? solid->base.y + solid->height : -FLT_MAX;
        if (solid && top > floor.height && top <= body.feet.y + body.step &&
            solid_spans(solid, body)) {
            floor = (Floor){top, solid->surface};
        }
    }
    return floor;
}

float place_ceiling(const Place *place, Body body) {
    float ceiling = place->kind->ceiling(place->shape, body);
    for (const SolidLink *link = solids_near(place->solids, body.feet); link; link = link->next) {
        Solid moved;
        const Solid *solid = solid_now(link->solid, place->devices, &moved);
        if (solid && solid->base.y > body.feet.y + body.step && solid_spans(solid, body)) {
            ceiling = glm_min(ceiling, solid->base.y);
        }
    }
    return ceiling;
}

// Only the deepest solid's push counts: two opposite ones would cancel, and pass for none.
static Vec3 push_out(const Place *place, Body body) {
    Vec3 deepest = body.feet;
    for (const SolidLink *link = solids_near(place->solids, body.feet); link; link = link->next) {
        Solid moved;
        const Solid *solid = solid_now(link->solid, place->devices, &moved);
        Vec3 pushed = solid ? solid_push_out(solid, body) : body.feet;
        if (glms_vec3_distance2(pushed, body.feet) > glms_vec3_distance2(deepest, body.feet)) {
            deepest = pushed;
        }
    }
    body.feet = deepest;
    return place->kind->push_out(place->shape, body);
}

Hit place_ray(const Place *place, Ray ray, float reach) {
    Hit hit = place->kind->ray(place->shape, ray, reach);
    solids_intersect(place->solids, place->devices, ray, reach, &hit);
    return hit.distance <= reach ? hit : NO_HIT;
}

bool place_line_is_clear(const Place *place, Vec3 from, Vec3 to) {
    Ray ray = ray_toward(from, to);
    float reach = vec3_distance(from, to);
    Hit hit = place->kind->ray(place->shape, ray, reach);
    if (hit.distance > reach) {
        solids_intersect(place->solids, place->devices, ray, reach, &hit);
    }
    return hit.distance > reach;
}

// False if the body is wedged: pushed from one thing into another, round after round.
static bool settle(const Place *place, const Crowd *crowd, Body *body) {
    for (int round = 0; round < PUSH_ROUNDS; round++) {
        float pushed = 0;
        int others = crowd ? crowd->count : 0;
        for (int i = 0; i <= others; i++) {
            Vec3 feet =
                i < others ? solid_push_out(&crowd->solids[i], *body) : push_out(place, *body);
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
    float deepest = vec3_distance(push_out(place, body), body.feet);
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

void crowd_add_pits(Crowd *crowd, const Place *place, Vec3 feet) {
    if (place->kind->fence_pits) {
        place->kind->fence_pits(place->shape, feet, crowd);
    }
}
