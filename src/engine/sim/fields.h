// A struct's fields, listed once with their ranges. The list serves to hash, write and read them,
// to hold what was read within what play can reach, and to keep the visible ones in a track.
#pragma once

#include "engine/sim/track.h"

typedef enum {
    FIELD_BOOL,
    FIELD_INT,    // or an enumeration; a file with one out of range is refused
    FIELD_FLOAT,  // one out of range is moved into it
    FIELD_TIMER,  // seconds that count up
    FIELD_YAW,    // radians
    FIELD_VECTOR, // a Vec3, each axis within `most` of zero
} FieldType;

typedef struct {
    FieldType type;
    size_t offset;
    float least, most; // of an int too
    // 0 if it cannot be seen. Otherwise it is in the track, a float in steps of this size.
    float seen;
} Field;

typedef struct {
    const Field *items;
    int count;
} Fields;

#define FIELDS(array)                                                                              \
    { (array), COUNT_OF(array) }

#define FIELD_LONGEST_TIME 0x1p20f // seconds; a tick no longer adds to half of this
#define FIELD_ANY 0x1p31f          // as an int's `most`
enum { FIELD_MOST_COUNT = 1 << 30 };

void fields_visit(Serial *serial, Fields fields, void *object);
// Leaves alone whatever is in range, to the bit.
void fields_settle(Fields fields, void *object);
void fields_track(Track *track, Fields fields, void *object);

// Unlike glm_clamp, this keeps the sign of a zero.
static inline void hold(float *value, float least, float most) {
    if (*value < least || *value > most) {
        *value = glm_clamp(*value, least, most);
    }
}
