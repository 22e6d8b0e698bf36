// `ground cave`: the bends of one way, the chamber at its end, and what lies across it.
#include "games/tale/rules/level/grounds.h"

static bool begin(LevelReader *reader) {
    Cave *cave = reader->cave = ARENA_NEW(reader->arena, Cave, 1);
    Level *level = reader->level;
    level->shape = level->cave = cave;
    level->ground_kind = &CAVE_GROUND;
    level->solids = solids_new(reader->arena, v3(0, 0, 0),
                               v3(CAVE_POINTS_X * CAVE_CELL, 0, CAVE_POINTS_Z * CAVE_CELL));
    return reader_read(reader, PROPERTIES(WHOLE("seed", &cave->seed, 0, 1 << 24)));
}

static bool read_hollow(LevelReader *reader, Bend *bend, Property last) {
    if (!reader_read(reader,
                     PROPERTIES(POINT("at", &bend->middle, .required = true),
                                NUMBER("radius", &bend->half_width, 1.5f, 40, .required = true),
                                NUMBER("floor", &bend->middle.y, -50, 50, .required = true),
                                NUMBER("headroom", &bend->headroom, 2.5f, 30, .required = true),
                                last))) {
        return false;
    }
    Vec3 far = v3((CAVE_POINTS_X - 1) * CAVE_CELL, 0, (CAVE_POINTS_Z - 1) * CAVE_CELL);
    float margin = glm_min(glm_min(bend->middle.x, far.x - bend->middle.x),
                           glm_min(bend->middle.z, far.z - bend->middle.z));
    return margin >= bend->half_width + 3 ||
           reader_fail(reader, "a cave must keep 3 m inside the rock, which runs from 0 0 to %g %g",
                       (double)far.x, (double)far.z);
}

static bool read_bend(LevelReader *reader) {
    Cave *cave = reader->cave;
    Bend bend = {0};
    int caverns = 0;
    if (!reader_has_room(reader, cave->bend_count, CAVE_MAX_BENDS) ||
        !read_hollow(reader, &bend, SWITCH("cavern", &bend.is_cavern))) {
        return false;
    }
    for (int i = 0; i < cave->bend_count; i++) {
        caverns += cave->bends[i].is_cavern;
    }
    if (bend.is_cavern && caverns == CAVE_MAX_CAVERNS) {
        return reader_fail(reader, "a cave may have %d caverns; remove one", CAVE_MAX_CAVERNS);
    }
    if (cave->bend_count > 0 &&
        flat_distance(bend.middle, cave->bends[cave->bend_count - 1].middle) < 1) {
        return reader_fail(reader, "this bend is within a metre of the one before; move it");
    }
    cave->bends[cave->bend_count++] = bend;
    return true;
}

static bool read_chamber(LevelReader *reader) {
    return reader_has_room(reader, reader->cave->chamber.half_width > 0, 1) &&
           read_hollow(reader, &reader->cave->chamber, (Property){NULL});
}

static bool read_crossing(LevelReader *reader, Crossing *list, int *count) {
    Crossing crossing = {0};
    float onward = 0;
    float width = 12;
    if (!reader_has_room(reader, *count, CAVE_MAX_CROSSINGS) ||
        !reader_read(reader,
                     PROPERTIES(POINT("at", &crossing.middle, .required = true),
                                NUMBER("floor", &crossing.middle.y, -50, 50, .required = true),
                                YAW("onward", &onward, .required = true),
                                NUMBER("width", &width, 12, 40),
                                NUMBER("length", &crossing.length, 1, 20, .required = true)))) {
        return false;
    }
    crossing.half_width = width / 2;
    Vec3 way = direction_of(onward, 0);
    crossing.onward =
        fabsf(way.x) > fabsf(way.z) ? v3(copysignf(1, way.x), 0, 0) : v3(0, 0, copysignf(1, way.z));
    list[(*count)++] = crossing;
    return true;
}

static bool read_chasm(LevelReader *reader) {
    return read_crossing(reader, reader->cave->chasms, &reader->cave->chasm_count);
}

static bool read_low_passage(LevelReader *reader) {
    return read_crossing(reader, reader->cave->low_passages, &reader->cave->low_passage_count);
}

static bool build(LevelReader *reader) {
    Cave *cave = reader->cave;
    if (cave->bend_count < 2 || cave->chamber.half_width == 0 ||
        cave->bends[cave->bend_count - 1].is_cavern ||
        !cave_in_chamber(cave, cave->bends[cave->bend_count - 1].middle)) {
        return reader_fail(
            reader,
            "a cave needs a chamber, and two or more bends, the last a plain one inside it");
    }
    if (!cave_build(cave)) {
        return reader_fail(reader, "this cave needs more than %d crystals to light it; shorten it",
                           CAVE_MAX_CRYSTALS);
    }
    bool added = true;
    for (const Pillar *pillar = cave->pillars; pillar < cave->pillars + cave->pillar_count;
         pillar++) {
        added &= reader_add_solid(
            reader, solid_cylinder(pillar->base, pillar->radius, pillar->height, SURFACE_STONE));
    }
    return added;
}

const GroundReader CAVE_READER = {
    "cave",
    begin,
    (const StatementKind[]){{"bend", read_bend},
                            {"chamber", read_chamber},
                            {"chasm", read_chasm},
                            {"low_passage", read_low_passage},
                            {NULL}},
    build,
};
