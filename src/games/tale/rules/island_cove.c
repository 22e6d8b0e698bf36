// The cove where Mark lands. Boulders shut it in, and the one way out is a gully with a log to jump
// and another to duck under.
#include "engine/core/random.h"
#include "games/tale/rules/island_sites.h"

enum { SEED_COVE = 77, ARC_BOULDERS = 8, GULLY_BOULDERS = 4 };
static const float COVE_RADIUS = 17;
static const float GULLY_HALF_WIDTH = 4.1f; // to the middles of its boulders
static const float BOULDER_SPACING = 3.6f;
static const float LINTEL_HEIGHT = 1.5f;

static void add_boulder(Island *island, Random *random, Vec3 offset) {
    Prop rock = {PROP_ROCK_A + random_below(random, 2)};
    rock.position = terrain_ground(&island->terrain, vec3_add(island->beach, offset));
    rock.yaw = random_between(random, -PI, PI);
    rock.scale = random_between(random, 2.9f, 3.4f);
    island->props[island->prop_count++] = rock;
    island_add_solid(island, solid_cylinder(vec3_raised(rock.position, -2), 0.8f * rock.scale,
                                            2 + 0.9f * rock.scale, SURFACE_STONE));
}

// Gives the ground under its middle.
static Vec3 add_log(Island *island, float inland, float clearance) {
    const float scale = 1.15f;
    Vec3 ground = terrain_ground(&island->terrain, vec3_add(island->beach, v3(0, 0, -inland)));
    float bottom = clearance > 0 ? clearance : -1;
    island->props[island->prop_count++] =
        (Prop){PROP_LOG, vec3_raised(ground, 1.08f * clearance), clearance > 0 ? PI : 0, scale};
    island_add_solid(island, solid_box(vec3_raised(ground, bottom), 2.6f * scale, 0.3f, 0,
                                       clearance + 0.7f - bottom, SURFACE_WOOD));
    return ground;
}

void island_lay_cove(Island *island) {
    Random random = {SEED_COVE};
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 1; i <= ARC_BOULDERS; i++) {
            float bearing = (GULLY_HALF_WIDTH + BOULDER_SPACING * (float)i) / COVE_RADIUS;
            add_boulder(island, &random,
                        vec3_scale(direction_of(PI + (float)side * bearing, 0), COVE_RADIUS));
        }
        for (int i = 0; i < GULLY_BOULDERS; i++) {
            float inland = COVE_RADIUS - 0.5f + BOULDER_SPACING * (float)i;
            add_boulder(island, &random, v3((float)side * GULLY_HALF_WIDTH, 0, -inland));
        }
    }
    island->hurdle = add_log(island, COVE_RADIUS - 0.5f, 0);
    island->lintel = add_log(island, COVE_RADIUS - 0.5f + 2 * BOULDER_SPACING, LINTEL_HEIGHT);
}
