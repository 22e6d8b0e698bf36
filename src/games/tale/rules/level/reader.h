// What each kind of statement is handed while a level is read. Whatever gives false has first added
// an error, with its line and column.
#pragma once

#include "engine/core/buffer.h"
#include "engine/level/properties.h"
#include "games/tale/rules/ground/island_layout.h"
#include "games/tale/rules/level/world.h"

enum { READER_MAX_HOLLOWS = 8 };

typedef struct {
    Arena *arena; // the world's
    const Data *data;
    Problems *problems;
    TaleWorld *world;
    Buffer *spawns; // the world's, until all are known
    Level *level;
    LevelText text;
    Wiring wiring;
    Island *island; // the level's ground, while it may still be changed
    Temple *temple;
    Cave *cave;

    Statement statement; // the one being read
    int first;           // of its words, after its kind and any name
    Buffer *asked;       // as a PropertyReader's

    Scatter scatter; // which is done last
    Word scatter_word;
    int hollow_count;
    Patch hollows[READER_MAX_HOLLOWS]; // where no waymarker may lie
} LevelReader;

// A kind of statement that makes no device and no creature.
typedef struct {
    const char *name; // NULL ends a list
    bool (*read)(LevelReader *reader);
    bool is_named; // by its second word
} StatementKind;

// Short forms for a list of properties.
#define SWITCH(key, value) ((Property){(key), PROPERTY_FLAG, (value)})
#define WORD(key, ...) ((Property){(key), PROPERTY_WORD, __VA_ARGS__})
#define NUMBER(key, ...) ((Property){(key), PROPERTY_NUMBER, __VA_ARGS__})
#define WHOLE(key, ...) ((Property){(key), PROPERTY_WHOLE, __VA_ARGS__})
#define PAIR(key, ...) ((Property){(key), PROPERTY_PAIR, __VA_ARGS__})
#define POINT(key, ...) ((Property){(key), PROPERTY_POINT, __VA_ARGS__})
#define YAW(key, ...) ((Property){(key), PROPERTY_YAW, __VA_ARGS__})
#define CONDITION(key, ...) ((Property){(key), PROPERTY_CONDITION, __VA_ARGS__})
#define PROPERTIES(...) ((const Property[]){__VA_ARGS__, {NULL}})

PropertyReader reader_for_properties(const LevelReader *reader);
bool reader_read(LevelReader *reader, const Property *properties);

// Where a statement puts something: `at X Z`, or `cell COLUMN ROW`; and `facing`, or else `wall
// SIDE`, which sets it `wall_offset` from the middle with its back to that side.
typedef struct {
    float wall_offset;
    bool is_optional;
    Spot spot; // on the ground
    bool is_given, is_against_wall;
} Placement;

bool reader_read_placed(LevelReader *reader, Placement *placement, const Property *properties);
// Whether there is ground to stand on there, and no wall.
bool reader_check_ground(LevelReader *reader, Vec3 point);

// An error at the statement's first word.
bool reader_fail(LevelReader *reader, const char *format, ...) PRINTF_LIKE(2);
// Whether a list that has `count` items has room for this statement's.
bool reader_has_room(LevelReader *reader, int count, int most);

static inline Word reader_name(const LevelReader *reader) {
    return reader->statement.words[1];
}

// `otherwise` is a key, or NULL, for a word that was not given.
Words reader_words(LevelReader *reader, Word word, const char *otherwise);
// NO_SCENE for a word that was not given.
bool reader_find_scene(LevelReader *reader, Word word, int *scene);
// The index of the device of that name, which must be of that kind unless `kind` is NULL.
bool reader_find_device(LevelReader *reader, Word name, const struct DeviceKind *kind, int *device);

bool reader_add_solid(LevelReader *reader, Solid solid);
// On an island, no tree or rock is scattered within `radius`.
bool reader_keep_clear(LevelReader *reader, Vec3 point, float radius);
// Nor does any grass grow there.
bool reader_keep_bare(LevelReader *reader, Vec3 point, float radius);

static inline Layout reader_layout(LevelReader *reader) {
    return (Layout){reader->island, &reader->level->solids, reader->arena};
}
