#include "engine/core/random.h"
#include "games/tale/rules/ground/island_layout.h"

enum { ARC_BOULDERS = 8, GULLY_BOULDERS = 4 };
static const float GULLY_HALF_WIDTH = 4.1f; // to the middles of its boulders
static const float BOULDER_SPACING = 3.6f;
static const float CLIFF_HEIGHT = 4.4f;
static const float LINTEL_HEIGHT = 1.6f;

static Vec3 from_beach(const Island *island, Vec3 offset) {
    return terrain_ground(&island->terrain, vec3_add(island->cove.beach, offset));
}

static bool add_boulder(Layout layout, Random *random, Vec3 offset) {
    if (layout.island->cove.has_cliffs) {
        Vec3 top = vec3_raised(from_beach(layout.island, offset), CLIFF_HEIGHT);
        return layout_add_crags(layout, (Crags){top, top, 2.1f, 1, true});
    }
    Prop rock = {PROP_ROCK_A + random_below(random, 2), from_beach(layout.island, offset),
                 .device = NO_DEVICE};
    rock.yaw = random_between(random, -PI, PI);
    rock.scale = random_between(random, 2.9f, 3.4f);
    return layout_add_prop(layout, rock,
                           solid_cylinder(vec3_raised(rock.position, -2), 0.8f * rock.scale,
                                          2 + 0.9f * rock.scale, SURFACE_STONE));
}

static const float LOG_SCALE = 1.15f;

static bool add_hurdle(Layout layout, Vec3 ground) {
    return layout_add_prop(
        layout, (Prop){PROP_LOG, ground, 0, LOG_SCALE, NO_DEVICE},
        solid_box(vec3_raised(ground, -1), 2.6f * LOG_SCALE, 0.3f, 0, 1.7f, SURFACE_WOOD));
}

// It lies at the height of his eyes, so its boughs keep him far enough off to see what it is.
static bool add_lintel(Layout layout, Vec3 ground) {
    const float boughs = 0.75f;
    Vec3 underside = vec3_raised(ground, LINTEL_HEIGHT);
    return layout_add_prop(layout, (Prop){PROP_TRUNK, underside, 0, 1, NO_DEVICE},
                           solid_box(underside, 2.6f * LOG_SCALE, boughs, 0, 0.6f, SURFACE_WOOD));
}

bool layout_add_cove(Layout layout, Vec3 beach, int seed, bool has_cliffs) {
    const float gully = COVE_RADIUS - 0.5f; // from the beach to its mouth
    Cove *cove = &layout.island->cove;
    Random random = {(uint64_t)seed};
    bool added = true;
    *cove = (Cove){true, has_cliffs, beach};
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
    return added && add_hurdle(layout, cove->hurdle) && add_lintel(layout, cove->lintel);
}
