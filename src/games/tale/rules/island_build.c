// Lays the island out: buildings first, then the waymarkers, then all that grows around them.
#include "engine/core/entries.h"
#include "engine/core/random.h"
#include "games/tale/rules/island_sites.h"

const char *const PROP_NAMES[PROP_KIND_COUNT] = {"pine_a", "pine_b",        "pine_c", "rock_a",
                                                 "rock_b", "log",           "boat",   "cave",
                                                 "temple", "standing_stone"};

enum {
    SEED_PROPS = 1819,
    SEED_FOREST = 5,
    RING_STONES = 9,
    ROCKS = 300,
    LOGS = 60,
    MOST_TRIES = 100000 * CLEW_TREE_TIMES
};
static const float TEMPLE_YAW = 0.6f;
static const float RING_YAW = 0.6f; // leaves a gap where the trail comes in, and where it goes out

static Vec3 on_prop(const Prop *prop, float x, float y, float z) {
    return vec3_add(prop->position, vec3_turned(v3(x, y, z), prop->yaw));
}

static bool read_point(Island *island, const Prop *prop, const Entries *file, const Entry *entry,
                       Error *error) {
    Text words = entry->value;
    Text name = text_next_word(&words);
    float at[3];
    if (!entries_numbers(file, entry, words, at, 3, error)) {
        return false;
    }
    Vec3 point = on_prop(prop, at[0], at[1], at[2]);
    if (text_is(name, "door")) {
        island->temple_door = point;
    } else if (text_is(name, "fire") && island->fire_count < ISLAND_MAX_FIRES) {
        island->fires[island->fire_count++] =
            (Fire){point, prop->kind == PROP_TEMPLE ? FEATURE_TEMPLE : 0};
    }
    return true;
}

static bool read_solid(Island *island, const Prop *prop, const Entries *file, const Entry *entry,
                       Error *error) {
    bool is_box = text_is(entry->key, "box");
    int count = is_box ? 7 : 5;
    float n[7]; // x, z, the shape's own numbers, bottom, top
    if (!entries_numbers(file, entry, entry->value, n, count, error)) {
        return false;
    }
    Vec3 base = on_prop(prop, n[0], n[count - 2], n[1]);
    float height = n[count - 1] - n[count - 2];
    Surface surface = prop->kind == PROP_BOAT ? SURFACE_WOOD : SURFACE_STONE;
    Solid solid = is_box ? solid_box(base, n[2], n[3], prop->yaw + n[4] * DEGREES, height, surface)
                         : solid_cylinder(base, n[2], height, surface);
    solid.feature = prop->kind == PROP_TEMPLE ? FEATURE_TEMPLE : 0;
    return island_add_solid(island, solid) ||
           error_set(error, "%s:%d: too many solids in one spot; merge some", file->path,
                     entry->line);
}

static bool add_building(Island *island, const Data *data, Prop prop, Error *error) {
    island->props[island->prop_count++] = prop;
    Arena scratch = {0};
    Entries file;
    Path path = data_path(data, "tale/%s.solids", PROP_NAMES[prop.kind]);
    bool read = entries_read(&file, &scratch, path.text, error);
    for (int i = 0; read && i < file.count; i++) {
        const Entry *entry = &file.items[i];
        read = text_is(entry->key, "point") ? read_point(island, &prop, &file, entry, error)
                                            : read_solid(island, &prop, &file, entry, error);
    }
    arena_release(&scratch);
    return read;
}

// Each faces the middle.
static bool add_ring(Island *island, const Data *data, Error *error) {
    bool added = true;
    for (int i = 0; i < RING_STONES && added; i++) {
        float bearing = RING_YAW + TAU * (float)i / RING_STONES;
        Vec3 point = vec3_along(TERRAIN_RING, direction_of(bearing, 0), TERRAIN_RING_RADIUS);
        Prop stone = {PROP_STANDING_STONE, terrain_ground(&island->terrain, point),
                      angle_wrap(bearing + PI), 1};
        added = add_building(island, data, stone, error);
    }
    return added;
}

static bool add_buildings(Island *island, const Data *data, Error *error) {
    const Terrain *terrain = &island->terrain;
    Vec3 waterline = v3(0, 0, terrain_inland(v3(0, 0, 1)) + 1);
    Prop boat = {PROP_BOAT, terrain_ground(terrain, vec3_add(waterline, v3(-3.4f, 0, -5))),
                 PI - 0.5f, 1};
    Prop cave = {PROP_CAVE, terrain_ground(terrain, TERRAIN_CAVE), 0, 1};
    Prop temple = {PROP_TEMPLE, terrain_ground(terrain, TERRAIN_TEMPLE), TEMPLE_YAW, 1};
    island->beach = terrain_ground(terrain, vec3_add(waterline, v3(0, 0, -0.5f)));
    island->treasure = cave.position;
    island->cave_mouth = terrain_ground(terrain, on_prop(&cave, 0, 0, -4.4f));
    island->temple_yaw = temple.yaw;
    island->temple_front = terrain_ground(terrain, on_prop(&temple, 0, 0, 15));

    Solid barrier = solid_cylinder(vec3_raised(cave.position, -1), ISLAND_BARRIER_RADIUS,
                                   ISLAND_BARRIER_HEIGHT + 1, SURFACE_BARRIER);
    barrier.feature = FEATURE_BARRIER;
    island_add_solid(island, barrier);
    island_add_solid(island, solid_cylinder(cave.position, 0.55f, 2, SURFACE_STONE));
    island_lay_sites(island, boat.position);
    island_lay_cove(island);
    return add_building(island, data, boat, error) && add_building(island, data, cave, error) &&
           add_building(island, data, temple, error) && add_ring(island, data, error);
}

// The cave's solids only trace its outline, so its inside is ruled out separately.
static bool is_inside_cave(Vec3 point) {
    return flat_distance(point, vec3_add(TERRAIN_CAVE, v3(0, 0, -5))) < 8.5f;
}

static bool minotaur_has_room(const void *island, Vec3 point) {
    return !is_inside_cave(point) && island_clearance(island, point) > 1.6f;
}

// Whether something of this radius would be in nobody's way there.
static bool is_free(const Island *island, Vec3 point, float radius, float gap) {
    return island_clearance(island, point) >= glm_min(radius + gap, ISLAND_NEAR) &&
           flat_distance(point, TERRAIN_TEMPLE) > 17 + radius &&
           flat_distance(point, TERRAIN_CAVE) > 13 + radius &&
           flat_distance(point, island->beach) > 17 + radius &&
           flat_distance(point, island->lintel) > 7 + radius &&
           island_site_clearance(island, point) > radius &&
           terrain_trail_distance(point) > 1.7f + radius &&
           waynet_distance(&island->waynet, point) > 1.3f + radius;
}

static float forest_density(Vec3 point) {
    float groves = noise_at(SEED_FOREST, point.x / 34, point.z / 34);
    float along_trail = smooth_ramp(26, 6, terrain_trail_distance(point));
    float density = smooth_ramp(-0.15f, 0.45f, groves + 0.55f * along_trail) + 0.03f;
    // The temple must show from the guardian's ground, and he from the trail.
    Vec3 lookout = vec3_add(TERRAIN_CAVE, v3(0, 0, 34));
    float to_view = flat_distance(point, nearest_on_segment(lookout, TERRAIN_TEMPLE, point));
    density *= ramp(13, 24, terrain_crest_distance(point));
    return density * (1 - 0.5f * terrain_tundra(point)) * smooth_ramp(4, 14, to_view) *
           ramp(8, 50, flat_distance(point, TERRAIN_CAVE)) * ramp(13, 24, terrain_inland(point));
}

static bool add_prop(Island *island, Prop prop, Solid solid) {
    bool added = island_add_solid(island, solid);
    if (added) {
        island->props[island->prop_count++] = prop;
    }
    return added;
}

static bool try_tree(Island *island, Random *random, Prop prop) {
    prop.kind = PROP_PINE_A + random_below(random, 3);
    prop.scale = random_between(random, 0.75f, 1.55f) - 0.15f * terrain_tundra(prop.position);
    float radius = 0.3f * prop.scale;
    if (!random_chance(random, forest_density(vec3_flat(prop.position))) ||
        !is_free(island, prop.position, radius, ISLAND_NEAR / CLEW_TREE_TIMES)) {
        return false;
    }
    prop.position.y -= 0.15f;
    return add_prop(island, prop,
                    solid_cylinder(prop.position, radius, 10 * prop.scale, SURFACE_WOOD));
}

static bool try_rock(Island *island, Random *random, Prop prop) {
    prop.kind = PROP_ROCK_A + random_below(random, 2);
    prop.scale = 0.35f + 1.5f * glm_pow2(random_between(random, 0, 1));
    float radius = 0.8f * prop.scale;
    float likelihood = terrain_trail_distance(prop.position) < 12 ? 1 : 0.2f;
    if (terrain_inland(prop.position) < -6 || !random_chance(random, likelihood) ||
        !is_free(island, prop.position, radius, 1)) {
        return false;
    }
    prop.position.y -= 0.08f * prop.scale;
    return add_prop(island, prop,
                    solid_cylinder(vec3_raised(prop.position, -1), radius, 1 + 0.8f * prop.scale,
                                   SURFACE_STONE));
}

static bool try_log(Island *island, Random *random, Prop prop) {
    prop.kind = PROP_LOG;
    bool fits = terrain_inland(prop.position) > 3 &&
                random_chance(random, terrain_trail_distance(prop.position) < 14 ? 1 : 0.15f);
    for (int end = -1; end <= 1 && fits; end++) {
        Vec3 point = on_prop(&prop, 2.3f * (float)end, 0, 0);
        fits = fabsf(terrain_height(&island->terrain, point) - point.y) < 0.15f &&
               is_free(island, point, 0.5f, 1.5f);
    }
    return fits && add_prop(island, prop,
                            solid_box(vec3_raised(prop.position, -1), 2.4f, 0.3f, prop.yaw, 1.6f,
                                      SURFACE_WOOD));
}

static void scatter(Island *island, Random *random, int count,
                    bool (*try_at)(Island *, Random *, Prop)) {
    for (int tries = 0; count > 0 && tries < MOST_TRIES; tries++) {
        Prop prop = {.scale = 1};
        prop.position.x = random_between(random, -165, 165);
        prop.position.z = random_between(random, -165, 165);
        prop.position = terrain_ground(&island->terrain, prop.position);
        prop.yaw = random_between(random, -PI, PI);
        count -= try_at(island, random, prop);
    }
}

bool island_build(Island *island, const Data *data, Error *error) {
    terrain_generate(&island->terrain);
    if (!add_buildings(island, data, error)) {
        return false;
    }
    waynet_build(&island->waynet, vec3_add(TERRAIN_CAVE, v3(0, 0, 7)), TERRAIN_CAVE,
                 minotaur_has_room, island);
    Random random = {SEED_PROPS};
    scatter(island, &random, LOGS, try_log);
    scatter(island, &random, ISLAND_TREES, try_tree);
    scatter(island, &random, ROCKS, try_rock);
    return true;
}
