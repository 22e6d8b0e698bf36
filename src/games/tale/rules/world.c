#include "games/tale/rules/world.h"

// The first form has only the first MINOTAUR_CLIP_COUNT.
static const char *const GUARDIAN_CLIPS[INFERNO_CLIP_COUNT] = {
    "idle",   "walk",  "run", "roar",  "throw", "paw",    "leap",
    "flinch", "death", "fan", "stomp", "brace", "charge", "stun"};
static const char *const CRITTER_CLIPS[CRITTER_CLIP_COUNT] = {"idle", "walk", "spray", "flinch",
                                                              "death"};
static const char *const PROWLER_CLIPS[PROWLER_CLIP_COUNT] = {"idle",  "walk",   "run",  "snarl",
                                                              "lunge", "flinch", "death"};

static const float STONE_OFFSET = 1.15f; // from the middle of its cell

Place world_place(const TaleWorld *world, PlaceId place, int features) {
    if (place == PLACE_TEMPLE) {
        return temple_place(&world->temple);
    }
    return place == PLACE_CAVE ? cave_place(&world->cave, features)
                               : island_place(&world->island, features);
}

Vec3 world_ground(const TaleWorld *world, PlaceId place, Vec3 point) {
    if (place == PLACE_TEMPLE) {
        return vec3_flat(point);
    }
    return place == PLACE_CAVE ? cave_ground(&world->cave, point)
                               : terrain_ground(&world->island.terrain, point);
}

// It stands against a wall: the one that faces a way in, if there is such a wall.
static JournalStone stone_in_cell(const Grid *grid, Cell cell) {
    int back = 0;
    int best = 0;
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell step = GRID_STEPS[side];
        bool faces_way = !grid_is_solid(grid, cell_add(cell, (Cell){-step.x, -step.y}));
        int merit = grid_is_solid(grid, cell_add(cell, step)) ? 1 + faces_way : 0;
        if (merit > best) {
            best = merit;
            back = side;
        }
    }
    Vec3 foot = vec3_along(temple_centre(cell), temple_side(back), STONE_OFFSET);
    return (JournalStone){PLACE_TEMPLE, foot, yaw_to(foot, temple_centre(cell))};
}

static void list_stones(TaleWorld *world) {
    world->stone_count = 0;
    for (int i = 0; i < ISLAND_STONES && !world->temple_only; i++) {
        Site site = world->island.stones[i];
        world->stones[world->stone_count++] = (JournalStone){PLACE_ISLAND, site.position, site.yaw};
    }
    const TempleMap *map = &world->temple;
    for (int i = 0; i < map->grid.width * map->grid.height && world->stone_count < JOURNAL_STONES;
         i++) {
        Cell cell = {i % map->grid.width, i / map->grid.width};
        if (map->tiles[i] == TILE_JOURNAL_STONE && temple_map_can_reach(map, cell)) {
            world->stones[world->stone_count++] = stone_in_cell(&map->grid, cell);
        }
    }
}

void world_furnish(TaleWorld *world, Arena *arena) {
    TempleMap *temple = &world->temple;
    temple_map_survey(temple, arena, (int)world->tuning.temple.lamps);
    for (int i = 0; i < ISLAND_BEACONS; i++) {
        world->beacons[i] = world->island.beacons[i];
    }
    for (int i = 0; i < temple->lamp_count; i++) {
        world->beacons[FIRST_TEMPLE_BEACON + i] = temple_centre(temple->lamps[i]);
    }
    for (int i = 0; i < CAVE_BEACONS; i++) {
        world->beacons[FIRST_CAVE_BEACON + i] = world->cave.caverns[i].beacon;
    }
    Post *posts = ARENA_NEW(arena, Post, world_critter_count(world) + 1);
    for (int i = 0; i < world_critter_count(world); i++) {
        posts[i] = i < temple->critter_count ? temple_post(temple, i)
                                             : world->cave.critters[i - temple->critter_count];
    }
    world->posts = posts;
    list_stones(world);
}

static void hash_wave(Serial *serial, Wave *wave) {
    serial_int(serial, &wave->beacon, 0, BEACON_COUNT - 1);
    serial_int(serial, &wave->number, 0, UINT8_MAX);
}

static void hash_cave(Serial *serial, Cave *cave) {
    for (int row = 0; row < CAVE_POINTS_Z; row++) {
        serial_floats(serial, cave->floor[row], CAVE_POINTS_X);
        serial_floats(serial, cave->ceiling[row], CAVE_POINTS_X);
    }
    for (int i = 0; i < cave->pillar_count; i++) {
        serial_vec3(serial, &cave->pillars[i].base);
        serial_float(serial, &cave->pillars[i].radius);
    }
    for (int i = 0; i < cave->moss_count; i++) {
        serial_vec3(serial, &cave->moss[i]);
    }
    for (int i = 0; i < cave->critter_count; i++) {
        serial_vec3(serial, &cave->critters[i].feet);
        SERIAL_ENUM(serial, &cave->critters[i].breed, BREED_COUNT);
        hash_wave(serial, &cave->critters[i].wave);
    }
}

static uint64_t hash_of(TaleWorld *world) {
    Serial serial = {0};
    knobs_visit(TALE_KNOBS, &world->tuning, &serial);
    Island *island = &world->island;
    for (int row = 0; row < TERRAIN_POINTS; row++) {
        serial_floats(&serial, island->terrain.heights[row], TERRAIN_POINTS);
    }
    for (Solid *solid = island->solids; solid < island->solids + island->solid_count; solid++) {
        serial_vec3(&serial, &solid->base);
        serial_vec3(&serial, &solid->ahead);
        serial_floats(&serial,
                      (float[]){solid->height, solid->radius, solid->half_x, solid->half_z}, 4);
    }
    for (int i = 0; i < island->herb_count; i++) {
        serial_vec3(&serial, &island->herbs[i]);
    }
    for (Lair *lair = island->lairs; lair < island->lairs + island->lair_count; lair++) {
        serial_vec3(&serial, &lair->site.position);
        serial_int(&serial, &lair->pack, 0, ISLAND_MAX_LAIRS);
        hash_wave(&serial, &lair->wave);
    }
    TempleMap *temple = &world->temple;
    serial_int(&serial, &temple->grid.width, 1, MAP_MAX_SIDE);
    serial_int(&serial, &temple->facing, 0, GRID_SIDES - 1);
    serial_bytes(&serial, temple->tiles, (size_t)temple->grid.width * (size_t)temple->grid.height);
    serial_bool(&serial, &world->temple_only);
    rig_hash(&serial, &world->minotaur);
    hash_cave(&serial, &world->cave);
    rig_hash(&serial, &world->inferno);
    rig_hash(&serial, &world->critter);
    rig_hash(&serial, &world->prowler);
    return serial.hash;
}

bool world_parse_temple(TaleWorld *world, Arena *arena, const Data *data, Text map,
                        const char *name, Problems *problems, Error *error) {

    if (!knobs_load(TALE_KNOBS, &world->tuning, data, "tale/tuning.txt", error)) {
        return false;
    }
    temple_map_parse(&world->temple, arena, map, problems);
    knobs_apply(TALE_KNOBS, &world->tuning, &world->temple.numbers, problems);
    return !problems->has_error || error_set(error, "%s: cannot be played as it is", name);
}

static bool find_palm(int *palm, const Rig *rig, const Data *data, const char *name, Error *error) {
    *palm = model_find_bone(&rig->model, "palm.R");
    return *palm >= 0 || error_set(error, "%s: has no bone \"palm.R\"",
                                   data_path(data, "models/%s.clm", name).text);
}

TaleWorld *world_parse(Arena *arena, const Data *data, Text map, bool temple_only, const char *name,
                       Problems *problems, Error *error) {
    TaleWorld *world = ARENA_NEW(arena, TaleWorld, 1);
    world->temple_only = temple_only;
    if (!world_parse_temple(world, arena, data, map, name, problems, error) ||
        !rig_load(&world->minotaur, arena, data, "minotaur", GUARDIAN_CLIPS, MINOTAUR_CLIP_COUNT,
                  error) ||
        !rig_load(&world->inferno, arena, data, "inferno", GUARDIAN_CLIPS, INFERNO_CLIP_COUNT,
                  error) ||
        !find_palm(&world->minotaur_palm, &world->minotaur, data, "minotaur", error) ||
        !find_palm(&world->inferno_palm, &world->inferno, data, "inferno", error) ||
        !rig_load(&world->critter, arena, data, "critter", CRITTER_CLIPS, CRITTER_CLIP_COUNT,
                  error) ||
        !rig_load(&world->prowler, arena, data, "prowler", PROWLER_CLIPS, PROWLER_CLIP_COUNT,
                  error) ||
        !island_build(&world->island, data, error)) {
        return NULL;
    }
    cave_build(&world->cave);
    world_furnish(world, arena);
    world->hash = hash_of(world);
    return world;
}

Path world_temple_path(const Data *data) {
    return data_path(data, "tale/temple.txt");
}

TaleWorld *world_load(Arena *arena, const Data *data, const char *map_path, Problems *problems,
                      Error *error) {
    Path path = map_path ? path_format("%s", map_path) : world_temple_path(data);
    Bytes file = file_read(arena, path.text, MAP_MAX_MEGABYTES, error);
    return file.data ? world_parse(arena, data, text_of_file(file), map_path != NULL, path.text,
                                   problems, error)
                     : NULL;
}
