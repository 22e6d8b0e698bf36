#include "tale/rules/footing.h"

#include "tale/rules/mark.h"

enum { SEARCH_RINGS = 40, SPOKES = 16 };
static const float RING_GAP = 0.5f;
static const float GRAZE = 0.02f; // a sweep leaves a body no deeper in anything
static const float HIGHEST_FLIGHT = 30;
static const float WIDEST_POCKET = 14;

static Place place_of(const Footing *footing) {
    return footing->place == PLACE_TEMPLE
               ? temple_place(&footing->world->temple)
               : island_place(&footing->world->island, footing->features);
}

static Vec3 spoke(int index) {
    return direction_of(TAU * (float)index / SPOKES, 0);
}

bool footing_is_clear(const Footing *footing, const Crowd *crowd, Body body) {
    if (footing->place == PLACE_TEMPLE &&
        grid_is_solid(&footing->world->temple.grid, temple_cell_at(body.feet))) {
        return false;
    }
    Place place = place_of(footing);
    float floor = place_floor(&place, body).height;
    return body.feet.y >= floor - body.step - GRAZE && body.feet.y <= floor + HIGHEST_FLIGHT &&
           body.feet.y + body.height <= place_ceiling(&place, body) + GRAZE &&
           place_overlap(&place, crowd, body) <= GRAZE;
}

// The solids of a large rock only trace its outline, and leave pockets inside it.
static bool is_shut_in(const Footing *footing, Body body) {
    if (footing->place == PLACE_TEMPLE) {
        return !temple_map_can_reach(&footing->world->temple, temple_cell_at(body.feet));
    }
    Place place = place_of(footing);
    body.feet.y = place_floor(&place, body).height;
    for (int i = 0; i < SPOKES; i++) {
        Vec3 end = place_sweep(&place, NULL, body, vec3_scale(spoke(i), 1.5f * WIDEST_POCKET));
        if (flat_distance(end, body.feet) > WIDEST_POCKET) {
            return false;
        }
    }
    return true;
}

bool footing_is_open(const Footing *footing, Body body) {
    Crowd crowd = footing->enemies ? mark_crowd(footing->enemies, body) : (Crowd){.count = 0};
    return footing_is_clear(footing, &crowd, body) && !is_shut_in(footing, body);
}

Vec3 footing_find(const Footing *footing, Body body) {
    if (footing_is_open(footing, body)) {
        return body.feet;
    }
    const World *world = footing->world;
    bool indoors = footing->place == PLACE_TEMPLE;
    Vec3 centre = vec3_flat(body.feet);
    for (int ring = 0; ring < SEARCH_RINGS; ring++) {
        for (int i = 0; i < (ring == 0 ? 1 : SPOKES); i++) {
            Vec3 point = vec3_along(centre, spoke(i), RING_GAP * (float)ring);
            body.feet = indoors ? point : terrain_ground(&world->island.terrain, point);
            if (footing_is_open(footing, body)) {
                return body.feet;
            }
        }
    }
    return indoors ? temple_centre(world->temple.start) : world->island.beach;
}
