// Reads the `key value` pairs of a statement, in any order, by a list of the keys that it may have.
#pragma once

#include "engine/core/buffer.h"
#include "engine/level/wiring.h"
#include "engine/sim/tuning_table.h"

#define LEVEL_FARTHEST 4096.0f // metres from the origin, along either axis

typedef enum {
    PROPERTY_FLAG,      // bool: the key alone
    PROPERTY_NUMBER,    // float: a number, or the name of a tuning number
    PROPERTY_WHOLE,     // int
    PROPERTY_PAIR,      // Vec2: two numbers
    PROPERTY_POINT,     // Vec3: x and z, at height 0
    PROPERTY_YAW,       // float: a point of the compass, or degrees from south toward east
    PROPERTY_WORD,      // Word
    PROPERTY_TWO_WORDS, // Word[2]
    PROPERTY_CONDITION, // Condition
} PropertyType;

// One that the statement does not give keeps the value that it had.
typedef struct {
    const char *key; // NULL ends a list
    PropertyType type;
    void *value;
    float least, most; // of a number, a whole number, or each of a pair
    bool required;
    bool *given; // may be NULL
} Property;

// A Property as the editor sees it.
typedef struct {
    const char *key;
    PropertyType type;
    float least, most;
    bool required;
    bool has_usual; // a number, or a pair, that holds unless it is given
    float usual[2];
} PropertyInfo;

// What is needed to read one level's statements. It is all borrowed.
typedef struct {
    Arena *arena; // for conditions
    const Wiring *wiring;
    TuningTable tuning_table;
    const void *tuning;
    Problems *problems;
    Buffer *asked; // if not NULL, reading only adds a PropertyInfo for each property, and fails
} PropertyReader;

// Reads the statement's words from number `first` on. False, with an error, for any mistake.
bool properties_read(const PropertyReader *reader, Statement statement, int first,
                     const Property *properties);
// Reads a statement that is only a row of points, `x z x z ...`: at least two, and at most `most`.
bool properties_read_points(const PropertyReader *reader, Statement statement, Vec3 *points,
                            int most, int *count);
