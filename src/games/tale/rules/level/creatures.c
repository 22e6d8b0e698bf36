#include "games/tale/rules/level/creatures.h"

#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/devices/device.h"

static const float PACK_RING = 1.8f; // metres from the middle of a group
static const float GUARDIAN_ROOM = 1.6f;

int creature_kind_named(Word word) {
    for (int kind = 0; ACTOR_KINDS[kind]; kind++) {
        if (word_is(word, ACTOR_KINDS[kind]->name) && ACTOR_KINDS[kind] != &INFERNO_ECHO) {
            return kind;
        }
    }
    return -1;
}

static Spawn *level_spawns(const LevelReader *reader) {
    return reader->spawns->size > 0 ? (Spawn *)reader->spawns->data + reader->level->first_actor
                                    : NULL;
}

// They stand evenly round a ring; or, with a gap, on an arc of it.
typedef struct {
    Placement place;
    int count;
    float ring;
    bool has_ring, has_gap, has_toward;
    Vec3 toward;
    float bearing, gap; // degrees, from the way to `toward`
} Formation;

static Spot post_in(const Formation *formation, int index) {
    Spot middle = formation->place.spot;
    float count = (float)formation->count;
    float ring = formation->has_ring || formation->count == 1 ? formation->ring : PACK_RING;
    float yaw = angle_wrap(middle.yaw + TAU * (float)index / count);
    if (formation->has_gap) {
        float degrees = formation->bearing + formation->gap * ((float)index - (count - 1) / 2);
        yaw = (formation->has_toward ? yaw_to(middle.feet, formation->toward) : middle.yaw) +
              degrees * DEGREES;
    }
    return (Spot){vec3_along(middle.feet, direction_of(yaw, 0), ring), angle_wrap(yaw)};
}

static bool read_altar(LevelReader *reader, Spawn *spawn, Word name) {
    int index;
    if (!reader_find_device(reader, name, &TREASURE, &index)) {
        return false;
    }
    const Device *treasure = &reader->world->devices[index];
    spawn->home = treasure->position;
    return treasure->name.line < name.line ||
           word_error(reader->problems, name,
                      "this must have a place, and come earlier in the file");
}

// Unless he is told where, he lies down near the end of his way.
static bool read_fugitive(LevelReader *reader, Spawn *spawn, Formation *formation) {
    Word treasure = {0};
    bool has_home = false;
    if (!reader_read_placed(reader, &formation->place,
                            PROPERTIES(WORD("brings", &treasure),
                                       POINT("guards", &spawn->home, .given = &has_home),
                                       POINT("flees", &spawn->refuge, .given = &spawn->flees),
                                       CONDITION("when", &spawn->appears)))) {
        return false;
    }
    if (has_home == (treasure.text.start != NULL)) {
        return reader_fail(reader,
                           "a fugitive needs one of \"brings TREASURE\" and \"guards X Z\"");
    }
    spawn->watches = spawn->home = level_ground(reader->level, spawn->home);
    spawn->refuge = level_ground(reader->level, spawn->refuge);
    return (has_home || read_altar(reader, spawn, treasure)) &&
           reader_check_ground(reader, spawn->home) &&
           (!spawn->flees || reader_check_ground(reader, spawn->refuge));
}

static bool has_room_for_guardian(LevelReader *reader) {
    int guardians = 0;
    for (int i = 0; i < reader->level->actor_count; i++) {
        guardians += ACTOR_KINDS[level_spawns(reader)[i].kind]->role == ROLE_GUARDIAN;
    }
    return reader_has_room(reader, guardians, LEVEL_MAX_GUARDIANS);
}

static bool read_guardian(LevelReader *reader, Spawn *spawn, Formation *formation) {
    bool has_home = false;
    bool has_watch = false;
    const ActorKind *kind = ACTOR_KINDS[spawn->kind];
    spawn->radius = kind == &INFERNO ? 20 : 0;
    if (kind == &FUGITIVE) {
        return read_fugitive(reader, spawn, formation) && has_room_for_guardian(reader);
    }
    if (!reader_read_placed(reader, &formation->place,
                            PROPERTIES(POINT("guards", &spawn->home, .given = &has_home),
                                       POINT("watches", &spawn->watches, .given = &has_watch),
                                       CONDITION("when", &spawn->appears),
                                       kind == &INFERNO
                                           ? NUMBER("radius", &spawn->radius, 8, 100)
                                           : POINT("flees", &spawn->refuge, .given = &spawn->flees),
                                       SWITCH("cunning", &spawn->is_cunning)))) {
        return false;
    }
    spawn->refuge = level_ground(reader->level, spawn->refuge);
    Spot post = formation->place.spot;
    spawn->home = level_ground(reader->level, has_home ? spawn->home : post.feet);
    if (!has_watch) {
        spawn->watches =
            has_home ? spawn->home : vec3_along(post.feet, direction_of(post.yaw, 0), 10);
    }
    return has_room_for_guardian(reader);
}

static bool read_group(LevelReader *reader, Spawn *spawn, Formation *formation) {
    Word beacon = {0};
    if (!reader_read_placed(
            reader, &formation->place,
            PROPERTIES(WHOLE("count", &formation->count, 1, 64),
                       NUMBER("ring", &formation->ring, 0, 100, .given = &formation->has_ring),
                       NUMBER("gap", &formation->gap, 0, 360, .given = &formation->has_gap),
                       NUMBER("bearing", &formation->bearing, -360, 360),
                       POINT("toward", &formation->toward, .given = &formation->has_toward),
                       CONDITION("when", &spawn->appears),
                       NUMBER("ambush", &spawn->ambush, 0.1f, 10),
                       WHOLE("wave", &spawn->wave, 1, 99), WORD("of", &beacon),
                       NUMBER("leash", &spawn->radius, 1, 400)))) {
        return false;
    }
    spawn->home = formation->place.spot.feet;
    if ((spawn->wave > 0) != (beacon.text.start != NULL)) {
        return reader_fail(reader,
                           "a wave needs its number and its beacon, as in \"wave 2 of ridge\"");
    }
    return spawn->wave == 0 || reader_find_device(reader, beacon, &BEACON, &spawn->beacon);
}

// It has no statement, and comes next after its maker.
static bool add_echo(LevelReader *reader, Spawn maker) {
    Level *level = reader->level;
    Spawn echo = maker;
    while (ACTOR_KINDS[echo.kind] != &INFERNO_ECHO) {
        echo.kind++;
    }
    echo.key = ~maker.key;
    echo.starts_hidden = true;
    if (!reader_has_room(reader, level->first_actor + level->actor_count, WORLD_MAX_ACTORS)) {
        return false;
    }
    buffer_append(reader->spawns, &echo, sizeof echo);
    level->actor_count++;
    return true;
}

bool creatures_read(LevelReader *reader, int kind, Source *source) {
    Level *level = reader->level;
    Spawn spawn = {kind, .level = (int)(level - reader->world->levels),
                   .leader = level->first_actor + level->actor_count};
    Formation formation = {.count = 1};
    if (!(ACTOR_KINDS[kind]->role == ROLE_GUARDIAN ? read_guardian : read_group)(reader, &spawn,
                                                                                 &formation)) {
        return false;
    }
    spawn.starts_hidden = spawn.appears.count > 0 || spawn.ambush > 0 ||
                          (spawn.wave > 0 && ACTOR_KINDS[kind]->hides_for_wave);
    for (int i = level->actor_count - 1; i >= 0 && spawn.ordinal == 0; i--) {
        spawn.ordinal =
            level_spawns(reader)[i].kind == kind ? level_spawns(reader)[i].ordinal + 1 : 0;
    }
    *source = (Source){source->name,  source->key,  source->outputs,
                       SOURCE_ACTORS, spawn.leader, formation.count};
    for (int i = 0; i < formation.count; i++, spawn.ordinal++) {
        if (level->actor_count == MAP_MAX_MONSTERS ||
            level->first_actor + level->actor_count == WORLD_MAX_ACTORS) {
            return reader_fail(reader, "a level may have %d creatures, and a game %d; remove some",
                               MAP_MAX_MONSTERS, WORLD_MAX_ACTORS);
        }
        spawn.post = post_in(&formation, i);
        spawn.post.feet = level_ground(level, spawn.post.feet);
        spawn.key = thing_key(level, source->key + 0x9E3779B9u * (uint32_t)i);
        if (spawn.radius > 0 && flat_distance(spawn.post.feet, spawn.home) >= spawn.radius) {
            return reader_fail(reader, "this starts beyond its own limit of %g m; widen that",
                               (double)spawn.radius);
        }
        if (!reader_check_ground(reader, spawn.post.feet) ||
            (ACTOR_KINDS[kind]->role != ROLE_GUARDIAN &&
             !reader_keep_clear(reader, spawn.post.feet, 2))) {
            return false;
        }
        buffer_append(reader->spawns, &spawn, sizeof spawn);
        level->actor_count++;
    }
    return ACTOR_KINDS[kind] != &INFERNO || !spawn.is_cunning || add_echo(reader, spawn);
}

static bool guardian_has_room(const void *context, Vec3 point) {
    const LevelReader *reader = context;
    Place place = level_place(reader->level, NULL);
    bool has_room = place_room(&place, point) > 1.2f && !place_is_pit(&place, point) &&
                    solids_clearance(place.solids, point) > GUARDIAN_ROOM;
    for (int i = 0; i < reader->hollow_count; i++) {
        has_room &= flat_distance(point, reader->hollows[i].from) >= reader->hollows[i].radius;
    }
    return has_room;
}

static Word name_of(const LevelReader *reader, const Spawn *spawn) {
    const Source *source = reader->wiring.sources;
    while (source->kind != SOURCE_ACTORS || source->count == 0 || source->index != spawn->leader) {
        source++;
    }
    return source->name;
}

// It is found once every bridge is laid.
static bool find_way(LevelReader *reader, Spawn *spawn) {
    Place place = level_place(reader->level, NULL);
    const Vec3 stops[] = {reader->level->starts[0].spot.feet, spawn->post.feet, spawn->home};
    spawn->way = way_find(reader->arena, &place, stops, COUNT_OF(stops));
    if (!spawn->way) {
        return word_error(reader->problems, name_of(reader, spawn),
                          "this needs an open way of 2 to %d cells to its end; move it",
                          WAY_MOST_POINTS);
    }
    Vec3 last = way_point(spawn->way, fugitive_last_stand(spawn->way));
    if (!spawn->flees) {
        const float clear = 4.5f; // metres back, so that he does not fall on the altar
        Vec3 back = way_point(spawn->way, fugitive_last_stand(spawn->way) - clear);
        bool is_level = fabsf(level_ground(reader->level, back).y - last.y) < 0.5f;
        spawn->refuge = level_ground(reader->level, is_level ? back : last);
        spawn->flees = true;
    }
    return !reader->temple || cell_equals(temple_cell_at(last), temple_cell_at(spawn->refuge)) ||
           place.kind->find_step(place.shape, last, spawn->refuge, &(Vec3){0}) ||
           word_error(reader->problems, name_of(reader, spawn),
                      "he cannot limp so far; have him flee to a place nearer the treasure");
}

bool creatures_finish(LevelReader *reader) {
    for (int i = 0; i < reader->level->actor_count; i++) {
        Spawn *spawn = &level_spawns(reader)[i];
        if (ACTOR_KINDS[spawn->kind]->walks_waynet) {
            Waynet *net = ARENA_NEW(reader->arena, Waynet, 1);
            waynet_build(net, spawn->post.feet, spawn->home, guardian_has_room, reader);
            spawn->waynet = net;
        } else if (ACTOR_KINDS[spawn->kind] == &FUGITIVE && !find_way(reader, spawn)) {
            return false;
        }
    }
    return true;
}
