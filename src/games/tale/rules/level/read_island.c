// `ground island`: a coast, hills, trails and a lake; then buildings, and all that is scattered.
#include "games/tale/rules/level/grounds.h"

enum { MOST_SEED = 1 << 24 };

static bool begin(LevelReader *reader) {
    Island *island = reader->island = ARENA_NEW(reader->arena, Island, 1);
    island->terrain.coast = (Wobble){70, {{8, 3}}, 1};
    island->terrain.rolling = (Wobble){4, {{3, 1}}, 3};
    island->terrain.tundra.south = -400;
    island->terrain.tundra.north = -500;
    Level *level = reader->level;
    level->shape = level->island = island;
    level->ground_kind = &ISLAND_GROUND;
    level->solids = solids_new(reader->arena, v3(-TERRAIN_HALF_WIDTH, 0, -TERRAIN_HALF_WIDTH),
                               v3(TERRAIN_HALF_WIDTH, 0, TERRAIN_HALF_WIDTH));
    return reader_read(reader, (const Property[]){{NULL}});
}

static bool read_coast(LevelReader *reader) {
    Wobble *coast = &reader->island->terrain.coast;
    return reader_read(reader, PROPERTIES(NUMBER("radius", &coast->mean, 40, 150),
                                          PAIR("sway", &coast->sway, 0, 15),
                                          WHOLE("seed", &coast->seed, 0, MOST_SEED)));
}

static bool read_rolling(LevelReader *reader) {
    Wobble *rolling = &reader->island->terrain.rolling;
    return reader_read(reader, PROPERTIES(NUMBER("height", &rolling->mean, 0, 30),
                                          PAIR("sway", &rolling->sway, 0, 15),
                                          WHOLE("seed", &rolling->seed, 0, MOST_SEED)));
}

static bool check_range(LevelReader *reader, float inner, float outer) {
    return outer >= inner + 0.1f ||
           reader_fail(reader, "the second number of \"fades\" must be above the first");
}

static bool read_tundra(LevelReader *reader) {
    Terrain *terrain = &reader->island->terrain;
    Vec2 fades = {0};
    bool is_read =
        reader_read(reader, PROPERTIES(PAIR("fades", &fades, -400, 400, .required = true),
                                       WHOLE("seed", &terrain->tundra.seed, 0, MOST_SEED)));
    terrain->tundra.north = fades.x;
    terrain->tundra.south = fades.y;
    return is_read && check_range(reader, fades.x, fades.y);
}

static bool read_hill(LevelReader *reader) {
    Terrain *terrain = &reader->island->terrain;
    Hill hill = {0};
    Vec2 fades = {0};
    bool is_long = false;
    if (!reader_has_room(reader, terrain->hill_count, TERRAIN_MAX_HILLS) ||
        !reader_read(reader,
                     PROPERTIES(POINT("at", &hill.from, .required = true),
                                POINT("to", &hill.to, .given = &is_long),
                                NUMBER("radius", &hill.radius, 0, 200),
                                NUMBER("height", &hill.height, -10, 60, .required = true),
                                PAIR("fades", &fades, 0, 200, .required = true),
                                SWITCH("inland", &hill.is_inland), SWITCH("rough", &hill.is_rough),
                                SWITCH("arena", &hill.is_arena),
                                SWITCH("lookout", &hill.is_lookout))) ||
        !check_range(reader, fades.x, fades.y)) {
        return false;
    }
    hill.to = is_long ? hill.to : hill.from;
    hill.inner = fades.x;
    hill.outer = fades.y;
    terrain->hills[terrain->hill_count++] = hill;
    return true;
}

static bool read_lake(LevelReader *reader) {
    Terrain *terrain = &reader->island->terrain;
    return reader_has_room(reader, terrain->lake.radius > 0, 1) &&
           reader_read(
               reader,
               PROPERTIES(POINT("at", &terrain->lake.middle, .required = true),
                          NUMBER("radius", &terrain->lake.radius, 2, 60, .required = true),
                          NUMBER("depth", &terrain->lake.depth, 0, 10),
                          NUMBER("height", &terrain->lake.middle.y, 0.5f, 60, .required = true))) &&
           reader_keep_clear(reader, terrain->lake.middle, terrain->lake.radius + 2);
}

static bool read_trail(LevelReader *reader) {
    Terrain *terrain = &reader->island->terrain;
    PropertyReader plain = reader_for_properties(reader);
    Trail trail = {0};
    if (!reader_has_room(reader, terrain->trail_count, TERRAIN_MAX_TRAILS) ||
        !properties_read_points(&plain, reader->statement, trail.points, TRAIL_MAX_POINTS,
                                &trail.count)) {
        return false;
    }
    terrain->trails[terrain->trail_count++] = trail;
    return true;
}

static bool build(LevelReader *reader) {
    terrain_generate(&reader->island->terrain);
    return true;
}

static bool report_full(LevelReader *reader) {
    return reader_fail(reader, "an island may have %d props and %d solid things; remove some",
                       ISLAND_MAX_PROPS, SOLIDS_MAX);
}

static bool read_cove(LevelReader *reader) {
    Placement beach = {0};
    int seed = 0;
    bool has_cliffs = false;
    const Cove *cove = &reader->island->cove;
    return reader_has_room(reader, cove->exists, 1) &&
           reader_read_placed(
               reader, &beach,
               PROPERTIES(WHOLE("seed", &seed, 0, MOST_SEED), SWITCH("cliffs", &has_cliffs))) &&
           (layout_add_cove(reader_layout(reader), beach.spot.feet, seed, has_cliffs) ||
            report_full(reader)) &&
           reader_keep_clear(reader, cove->beach, COVE_RADIUS) &&
           reader_keep_clear(reader, cove->lintel, 7);
}

static bool read_crag(LevelReader *reader) {
    Crags crags = {.radius = 2};
    Vec2 tops = {0};
    float height = 0;
    bool is_long = false;
    bool has_tops = false;
    bool has_height = false;
    if (!reader_read(reader, PROPERTIES(POINT("at", &crags.from, .required = true),
                                        POINT("to", &crags.to, .given = &is_long),
                                        NUMBER("radius", &crags.radius, 0.8f, 6),
                                        WHOLE("count", &crags.count, 2, 64),
                                        NUMBER("height", &height, 0.2f, 14, .given = &has_height),
                                        PAIR("tops", &tops, -10, 80, .given = &has_tops),
                                        SWITCH("rough", &crags.is_rough)))) {
        return false;
    }
    if (has_height == has_tops) {
        return reader_fail(reader, "a crag needs either \"height H\" or \"tops FIRST LAST\"");
    }
    crags.from = level_ground(reader->level, crags.from);
    crags.to = is_long ? level_ground(reader->level, crags.to) : crags.from;
    crags.from.y = has_tops ? tops.x : crags.from.y + height;
    crags.to.y = has_tops ? tops.y : crags.to.y + height;
    if (crags.count == 0) { // so close that nobody slips between
        crags.count = 1 + (int)ceilf(flat_distance(crags.from, crags.to) / (1.5f * crags.radius));
    }
    return layout_add_crags(reader_layout(reader), crags) || report_full(reader);
}

// Those of a ring each face its middle.
static bool read_building(LevelReader *reader) {
    Prop building = {PROP_BOAT, .scale = 1, .device = NO_DEVICE};
    while (building.kind < PROP_KIND_COUNT &&
           !word_is(reader_name(reader), PROP_NAMES[building.kind])) {
        building.kind++;
    }
    if (building.kind == PROP_KIND_COUNT) {
        return word_error(reader->problems, reader_name(reader),
                          "a building is a boat, a cave, a temple or a standing_stone");
    }
    Placement place = {0};
    Word until = {0};
    int count = 1;
    float ring = 0;
    if (!reader_read_placed(reader, &place,
                            PROPERTIES(WHOLE("count", &count, 1, 64), NUMBER("ring", &ring, 0, 100),
                                       WORD("until", &until))) ||
        (until.text.start && !reader_find_device(reader, until, NULL, &building.device))) {
        return false;
    }
    Error error = {0};
    for (int i = 0; i < count; i++) {
        float bearing = place.spot.yaw + TAU * (float)i / (float)count;
        building.position = level_ground(
            reader->level, vec3_along(place.spot.feet, direction_of(bearing, 0), ring));
        building.yaw = ring > 0 ? angle_wrap(bearing + PI) : bearing;
        if (!layout_add_building(reader_layout(reader), reader->data, building, &error)) {
            return error_is_set(&error) ? reader_fail(reader, "%s", error.text)
                                        : report_full(reader);
        }
    }
    return true;
}

static bool read_circle(LevelReader *reader, Patch *circle) {
    bool is_read = reader_read(
        reader, PROPERTIES(POINT("at", &circle->from, .required = true),
                           NUMBER("radius", &circle->radius, 0, 200, .required = true)));
    circle->to = circle->from;
    return is_read;
}

static bool read_clearing(LevelReader *reader) {
    Patch circle = {0};
    return read_circle(reader, &circle) && reader_keep_clear(reader, circle.from, circle.radius);
}

static bool read_hollow(LevelReader *reader) {
    return reader_has_room(reader, reader->hollow_count, READER_MAX_HOLLOWS) &&
           read_circle(reader, &reader->hollows[reader->hollow_count++]);
}

static bool read_glade(LevelReader *reader) {
    Island *island = reader->island;
    Glade glade = {0};
    Vec2 fades = {0};
    bool is_long = false;
    if (!reader_has_room(reader, island->glade_count, ISLAND_MAX_GLADES) ||
        !reader_read(reader, PROPERTIES(POINT("at", &glade.patch.from, .required = true),
                                        POINT("to", &glade.patch.to, .given = &is_long),
                                        PAIR("fades", &fades, 0, 200, .required = true),
                                        SWITCH("eases", &glade.eases))) ||
        !check_range(reader, fades.x, fades.y)) {
        return false;
    }
    glade.patch.to = is_long ? glade.patch.to : glade.patch.from;
    glade.patch.radius = fades.x;
    glade.outer = fades.y;
    island->glades[island->glade_count++] = glade;
    return true;
}

static bool read_scatter(LevelReader *reader) {
    Scatter *scatter = &reader->scatter;
    bool is_first = reader_has_room(reader, reader->scatter_word.line > 0, 1);
    reader->scatter_word = reader->statement.words[0];
    return is_first &&
           reader_read(reader, PROPERTIES(WHOLE("trees", &scatter->trees, 0, ISLAND_MAX_PROPS),
                                          WHOLE("rocks", &scatter->rocks, 0, ISLAND_MAX_PROPS),
                                          WHOLE("logs", &scatter->logs, 0, ISLAND_MAX_PROPS),
                                          WHOLE("seed", &scatter->seed, 0, MOST_SEED),
                                          WHOLE("groves", &scatter->forest_seed, 0, MOST_SEED)));
}

static bool finish(LevelReader *reader) {
    const Waynet *nets[LEVEL_MAX_GUARDIANS];
    int net_count = 0;
    const Spawn *spawns = (const Spawn *)reader->spawns->data;
    for (int i = 0; i < reader->level->actor_count; i++) {
        if (spawns[reader->level->first_actor + i].waynet) {
            nets[net_count++] = spawns[reader->level->first_actor + i].waynet;
        }
    }
    Scatter *left = &reader->scatter;
    layout_scatter(reader_layout(reader), left, nets, net_count);
    return left->trees + left->rocks + left->logs == 0 ||
           word_error(reader->problems, reader->scatter_word,
                      "there is no room for %d of the trees, %d of the rocks and %d of the logs; "
                      "ask for fewer",
                      left->trees, left->rocks, left->logs);
}

const GroundReader ISLAND_READER = {
    "island",
    begin,
    (const StatementKind[]){{"coast", read_coast},
                            {"rolling", read_rolling},
                            {"tundra", read_tundra},
                            {"hill", read_hill},
                            {"lake", read_lake},
                            {"trail", read_trail},
                            {NULL}},
    build,
    (const StatementKind[]){{"cove", read_cove},
                            {"crag", read_crag},
                            {"building", read_building, true},
                            {"clearing", read_clearing},
                            {"hollow", read_hollow},
                            {"glade", read_glade},
                            {"scatter", read_scatter},
                            {NULL}},
    finish,
};
