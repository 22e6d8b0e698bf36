// `ground dig`, which has nothing to be told.
#include "games/tale/rules/ground/dig.h"
#include "games/tale/rules/level/grounds.h"

static bool begin(LevelReader *reader) {
    Level *level = reader->level;
    level->ground_kind = &DIG_GROUND;
    level->has_lamp = true;
    level->solids =
        solids_new(reader->arena, v3(DIG_WEST, 0, DIG_NORTH), v3(DIG_EAST, 0, DIG_SOUTH));
    return reader_read(reader, (const Property[]){{NULL}});
}

static bool build(LevelReader *reader) {
    return dig_add_solids(&reader->level->solids, reader->arena);
}

const GroundReader DIG_READER = {"dig", begin, NULL, build};
