// Reading each kind of ground from a level's statements.
#pragma once

#include "games/tale/rules/level/reader.h"

typedef struct {
    const char *name; // after `ground`
    // Makes blank ground. The reader is at the `ground` statement.
    bool (*begin)(LevelReader *reader);
    const StatementKind *shaping; // read before the ground is built
    bool (*build)(LevelReader *reader);
    const StatementKind *furnishing;     // read after that, with the level's things; may be NULL
    bool (*finish)(LevelReader *reader); // once all else is in place; may be NULL
} GroundReader;

extern const GroundReader ISLAND_READER, TEMPLE_READER, CAVE_READER, DIG_READER;
