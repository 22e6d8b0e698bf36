// One description of a thing's fields serves to hash it, write it and read it back.
//
// Bytes are little-endian, without padding. A zeroed Serial only hashes and measures.
#pragma once

#include "engine/core/maths.h"

#include <stddef.h>

typedef enum {
    SERIAL_HASH,
    SERIAL_WRITE,
    SERIAL_READ,
    SERIAL_GLANCE, // only hashes, a value at a time: another hash, and a much quicker one
} SerialMode;

typedef struct {
    SerialMode mode;
    uint8_t *bytes; // borrowed; unused when hashing
    size_t size;
    size_t offset; // bytes visited so far
    uint64_t hash; // of those bytes, in every mode
    int version;   // of the fields, for a thing that has gained some since it was stored
    bool failed;   // ran past the end, or read a value out of range; later reads give zero
} Serial;

// Whether a field that was added in `version` is there. A Serial without a version has them all.
static inline bool serial_has(const Serial *serial, int version) {
    return serial->version == 0 || serial->version >= version;
}

// Only SERIAL_READ changes the values that it is given.
void serial_bytes(Serial *serial, void *bytes, size_t count);
void serial_u16(Serial *serial, uint16_t *value);
void serial_u32(Serial *serial, uint32_t *value);
void serial_u64(Serial *serial, uint64_t *value);
void serial_bool(Serial *serial, bool *value);
// Reading fails outside low..high, both included, and then gives `low`.
void serial_int(Serial *serial, int *value, int low, int high);
// Reading fails on infinities and NaNs.
void serial_floats(Serial *serial, float *values, int count);
void serial_float(Serial *serial, float *value);
void serial_vec3(Serial *serial, Vec3 *value);

#define SERIAL_ENUM(serial, field, count)                                                          \
    do {                                                                                           \
        _Static_assert(sizeof *(field) == sizeof(int), "enumerations are stored as ints");         \
        serial_int((serial), (int *)(field), 0, (count)-1);                                        \
    } while (0)
