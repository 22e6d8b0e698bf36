#include "engine/core/random.h"
#include "games/tale/rules/ground/island_layout.h"

enum { ARC_BOULDERS = 8, GULLY_BOULDERS = 4 };
static const float GULLY_HALF_WIDTH = 4.1f; // to the middles of its boulders
static const float BOULDER_SPACING = 3.6f;
static const float LINTEL_HEIGHT = 1.5f;

static Vec3 from_beach(const Island *island, Vec3 offset) {
    return terrain_ground(&island->terrain, vec3_add(island->cove.beach, offset));
}

static bool add_boulder(Layout layout, Random *random, Vec3 offset) {
    Prop rock = {PROP_ROCK_A + random_below(random, 2), from_beach(layout.island, offset),
                 .device = NO_DEVICE};
    rock.yaw = random_between(random, -PI, PI);
    rock.scale = random_between(random, 2.9f, 3.4f);
    return layout_add_prop(layout, rock,
                           solid_cylinder(vec3_raised(rock.position, -2), 0.8f * rock.scale,
                                          2 + 0.9f * rock.scale, SURFACE_STONE));
}

static bool add_log(Layout layout, Vec3 ground, float clearance) {
    const float scale = 1.15f;
    float bottom = clearance > 0 ? clearance : -1;
    Prop log = {PROP_LOG, vec3_raised(ground, 1.08f * clearance), clearance > 0 ? PI : 0, scale,
                NO_DEVICE};
    return layout_add_prop(layout, log,
                           solid_box(vec3_raised(ground, bottom), 2.6f * scale, 0.3f, 0,
                                     clearance + 0.7f - bottom, SURFACE_WOOD));
}

bool layout_add_cove(Layout layout, Vec3 beach, int seed) {
    const float gully = COVE_RADIUS - 0.5f; // from the beach to its mouth
    Cove *cove = &layout.island->cove;
    Random random = {(uint64_t)seed};
    bool added = true;
    *cove = (Cove){true, beach};
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 1; i <= ARC_BOULDERS; i++) {
            float bearing = (GULLY_HALF_WIDTH + BOULDER_SPACING * (float)i) / COVE_RADIUS;
            added &=
                add_boulder(layout, &random,
                            vec3_scale(direction_of(PI + (float)side * bearing, 0), COVE_RADIUS));
        }
        for (int i = 0; i < GULLY_BOULDERS; i++) {
            float inland = gully + BOULDER_SPACING * (float)i;
            added &= add_boulder(layout, &random, v3((float)side * GULLY_HALF_WIDTH, 0, -inland));
        }
    }
    cove->hurdle = from_beach(layout.island, v3(0, 0, -gully));
    cove->lintel = from_beach(layout.island, v3(0, 0, -(gully + 2 * BOULDER_SPACING)));
    return added && add_log(layout, cove->hurdle, 0) &&
           add_log(layout, cove->lintel, LINTEL_HEIGHT);
}
