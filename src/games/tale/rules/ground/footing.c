#include "games/tale/rules/ground/footing.h"

enum { SEARCH_RINGS = 40, SPOKES = 16 };
static const float RING_GAP = 0.5f;
static const float GRAZE = 0.005f; // a sweep leaves a body no deeper in anything
static const float HEAD_GRAZE = 0.02f;
static const float HIGHEST_FLIGHT = 120;

bool footing_is_clear(const Place *place, const Crowd *crowd, Body body) {
    if (place_room(place, body.feet) <= 0) {
        return false;
    }
    float floor = place_floor(place, body).height;
    return body.feet.y >= floor - body.step - GRAZE && body.feet.y <= floor + HIGHEST_FLIGHT &&
           body.feet.y + body.height <= place_ceiling(place, body) + HEAD_GRAZE &&
           place_overlap(place, crowd, body) <= GRAZE;
}

bool footing_is_open(const Footing *footing, Body body) {
    const Place *place = &footing->place;
    Crowd crowd = footing->crowd ? footing->crowd(footing->context, body) : (Crowd){.count = 0};
    return footing_is_clear(place, &crowd, body) &&
           !(place->kind->is_shut_in && place->kind->is_shut_in(place, body));
}

Vec3 footing_find(const Footing *footing, Body body) {
    if (footing_is_open(footing, body)) {
        return body.feet;
    }
    Vec3 centre = vec3_flat(body.feet);
    for (int ring = 0; ring < SEARCH_RINGS; ring++) {
        for (int i = 0; i < (ring == 0 ? 1 : SPOKES); i++) {
            Vec3 point = vec3_along(centre, direction_of(TAU * (float)i / SPOKES, 0),
                                    RING_GAP * (float)ring);
            body.feet = place_ground(&footing->place, point);
            if (!place_is_pit(&footing->place, point) && footing_is_open(footing, body)) {
                return body.feet;
            }
        }
    }
    return footing->last_resort;
}
