#include "games/tale/rules/island_sites.h"

static const float LAIR_SPACING = 1.8f; // from the middle of the pack

// Each is in sight of a trail, but a few strides off it; or rewards a walk to a landmark.
static const Vec2 HERBS[] = {
    {{-10, 108}}, {{-10, 72}},  {{17, 54}},   {{-25, 102}}, {{-53, 86}}, {{-48, 49}}, {{-22, 43}},
    {{30, 83}},   {{67, 43}},   {{60, 64}},   {{38, 36}},   {{-29, 19}}, {{-54, 15}}, {{-106, -20}},
    {{-72, -44}}, {{-47, -24}}, {{-43, -50}}, {{-19, -38}}, {{-65, 49}}, {{-85, 19}}, {{-27, 65}},
};
_Static_assert(COUNT_OF(HERBS) <= ISLAND_MAX_HERBS, "each herb has a bit in the state");

// In the order in which the compass leads to them. Each stands a few strides from its stone.
static const Vec2 BEACONS[ISLAND_BEACONS] = {{{57, 52}}, {{-45.5f, 78.5f}}, {{-81, -19}}};

// The first is one beast alone, to learn on. Those that a beacon draws lie some 30 m from it: out
// of sight and hearing, but within their leash.
static const struct {
    Vec2 middle;
    int size;
    Wave wave;
} PACKS[] = {
    {{{-2, 84}}, 1},
    {{{8, 44}}, 2},
    {{{-21, 68}}, 2},
    {{{-38, -2}}, 3},
    {{{-70, 36}}, 2},
    {{{-54, -40}}, 2},
    {{{84, 66}}, 2, {0, 1}},
    {{{56, 82}}, 2, {0, 2}},
    {{{82, 34}}, 3, {0, 3}},
    {{{-75, 82}}, 2, {1, 1}},
    {{{-52, 107}}, 3, {1, 2}},
    {{{-70, 62}}, 2, {1, 3}},
    {{{-69, 98}}, 2, {1, 3}},
    {{{-111, -16}}, 3, {2, 1}},
    {{{-94, -46}}, 2, {2, 2}},
    {{{-104, 1}}, 2, {2, 3}},
    {{{-106, -36}}, 2, {2, 3}},
};

static Vec3 ground_at(const Island *island, Vec2 point) {
    return terrain_ground(&island->terrain, v3(point.x, 0, point.y));
}

// It stands beside the way, and faces someone who comes from `approach`.
static void set_stone(Island *island, int index, Vec3 point, Vec3 approach) {
    Vec3 foot = terrain_ground(&island->terrain, point);
    island->stones[index] = (Site){foot, yaw_to(point, approach)};
    island_add_solid(island, solid_cylinder(vec3_raised(foot, -1), 0.4f, 2.3f, SURFACE_STONE));
}

static void lay_lairs(Island *island) {
    for (int pack = 0; pack < COUNT_OF(PACKS); pack++) {
        for (int i = 0; i < PACKS[pack].size && island->lair_count < ISLAND_MAX_LAIRS; i++) {
            float yaw = angle_wrap(TAU * (float)i / (float)PACKS[pack].size);
            Vec3 point = vec3_along(ground_at(island, PACKS[pack].middle), direction_of(yaw, 0),
                                    LAIR_SPACING);
            island->lairs[island->lair_count++] =
                (Lair){{terrain_ground(&island->terrain, point), yaw}, pack, PACKS[pack].wave};
        }
    }
}

void island_lay_sites(Island *island, Vec3 boat) {
    const Terrain *terrain = &island->terrain;
    island->landmarks[LANDMARK_BOAT] = boat;
    island->landmarks[LANDMARK_STONES] = terrain_ground(terrain, TERRAIN_RING);
    island->landmarks[LANDMARK_LAKE] = terrain_ground(terrain, TERRAIN_LAKE);
    island->landmarks[LANDMARK_RIDGE] = terrain_ground(terrain, TERRAIN_RIDGE);
    island->lake_radius = TERRAIN_LAKE_RADIUS;

    // In the order in which a walk from the beach passes them, which is the journal's.
    set_stone(island, 0, vec3_add(island->beach, v3(3.2f, 0, -10.5f)), island->beach);
    set_stone(island, 1, TERRAIN_RING, trail_point(&TRAILS[TRAIL_PAST_RING], 1));
    set_stone(island, 2, vec3_add(TERRAIN_RIDGE, v3(1.5f, 0, -1.5f)),
              trail_point(&TRAILS[TRAIL_OVER_RIDGE], 2));
    set_stone(island, 3, TERRAIN_LAKE, trail_point(&TRAILS[TRAIL_OVER_LAKE], 2));

    for (int i = 0; i < COUNT_OF(HERBS); i++) {
        island->herbs[island->herb_count++] = ground_at(island, HERBS[i]);
    }
    for (int i = 0; i < ISLAND_BEACONS; i++) {
        island->beacons[i] = ground_at(island, BEACONS[i]);
        island_add_solid(island, solid_of_beacon(island->beacons[i]));
    }
    lay_lairs(island);
}

float island_site_clearance(const Island *island, Vec3 point) {
    float least = glm_min(flat_distance(point, TERRAIN_RING) - TERRAIN_RING_RADIUS - 4,
                          flat_distance(point, TERRAIN_LAKE) - TERRAIN_LAKE_RADIUS - 2);
    for (int i = 0; i < ISLAND_STONES; i++) {
        least = glm_min(least, flat_distance(point, island->stones[i].position) - 3);
    }
    for (int i = 0; i < ISLAND_BEACONS; i++) {
        least = glm_min(least, flat_distance(point, island->beacons[i]) - 5);
    }
    for (int i = 0; i < island->herb_count; i++) {
        least = glm_min(least, flat_distance(point, island->herbs[i]) - 1.5f);
    }
    for (int i = 0; i < island->lair_count; i++) {
        least = glm_min(least, flat_distance(point, island->lairs[i].site.position) - 2);
    }
    return least;
}
