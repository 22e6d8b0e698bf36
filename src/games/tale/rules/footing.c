#include "games/tale/rules/footing.h"

#include "games/tale/rules/mark.h"

enum { SEARCH_RINGS = 40, SPOKES = 16 };
static const float RING_GAP = 0.5f;
static const float GRAZE = 0.005f; // a sweep leaves a body no deeper in anything
static const float HEAD_GRAZE = 0.02f;
static const float HIGHEST_FLIGHT = 30;
static const float WIDEST_POCKET = 14;

static Place place_of(const Footing *footing) {
    return world_place(footing->world, footing->place, footing->features);
}

static Vec3 spoke(int index) {
    return direction_of(TAU * (float)index / SPOKES, 0);
}

bool footing_is_clear(const Footing *footing, const Crowd *crowd, Body body) {
    if (footing->place == PLACE_TEMPLE &&
        grid_is_solid(&footing->world->temple.grid, temple_cell_at(body.feet))) {
        return false;
    }
    if (footing->place == PLACE_CAVE && cave_room(&footing->world->cave, body.feet) <= 0) {
        return false;
    }
    Place place = place_of(footing);
    float floor = place_floor(&place, body).height;
    return body.feet.y >= floor - body.step - GRAZE && body.feet.y <= floor + HIGHEST_FLIGHT &&
           body.feet.y + body.height <= place_ceiling(&place, body) + HEAD_GRAZE &&
           place_overlap(&place, crowd, body) <= GRAZE;
}

// The solids of a large rock only trace its outline, and leave pockets inside it.
static bool is_shut_in(const Footing *footing, Body body) {
    if (footing->place == PLACE_TEMPLE) {
        return !temple_map_can_reach(&footing->world->temple, temple_cell_at(body.feet));
    }
    if (footing->place == PLACE_CAVE) {
        return false; // it is all one way
    }
    if (flat_distance(body.feet, footing->world->island.beach) < ISLAND_COVE_RADIUS) {
        return false; // he leaves the cove by jumping and ducking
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
    const TaleWorld *world = footing->world;
    Vec3 centre = vec3_flat(body.feet);
    for (int ring = 0; ring < SEARCH_RINGS; ring++) {
        for (int i = 0; i < (ring == 0 ? 1 : SPOKES); i++) {
            Vec3 point = vec3_along(centre, spoke(i), RING_GAP * (float)ring);
            body.feet = world_ground(world, footing->place, point);
            bool in_chasm = footing->place == PLACE_CAVE && cave_chasm_at(&world->cave, point);
            if (!in_chasm && footing_is_open(footing, body)) {
                return body.feet;
            }
        }
    }
    const Vec3 starts[PLACE_COUNT] = {world->island.beach, temple_centre(world->temple.start),
                                      world->cave.start};
    return starts[footing->place];
}
