#include "engine/core/serial.h"

#include "engine/core/glance.h"

#include <string.h>

static void glance_at_bytes(Serial *serial, const uint8_t *bytes, size_t count) {
    for (size_t first = 0; first < count; first += sizeof(uint64_t)) {
        uint64_t word = 0;
        for (size_t i = 0; i < sizeof word && first + i < count; i++) {
            word |= (uint64_t)bytes[first + i] << (8 * i);
        }
        serial->hash = glance_at(serial->hash, word);
    }
}

void serial_bytes(Serial *serial, void *bytes, size_t count) {
    if (serial->mode == SERIAL_GLANCE) {
        glance_at_bytes(serial, bytes, count);
        return;
    }
    if (count == 0) {
        return;
    }
    if (serial->mode != SERIAL_HASH && count > serial->size - serial->offset) {
        serial->failed = true;
    }
    if (serial->failed) {
        if (serial->mode == SERIAL_READ) {
            memset(bytes, 0, count);
        }
        return;
    }
    if (serial->mode == SERIAL_READ) {
        memcpy(bytes, serial->bytes + serial->offset, count);
    } else if (serial->mode == SERIAL_WRITE) {
        memcpy(serial->bytes + serial->offset, bytes, count);
    }
    uint64_t hash = serial->offset == 0 ? 0xCBF29CE484222325u : serial->hash; // FNV-1a
    for (size_t i = 0; i < count; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3u;
    }
    serial->hash = hash;
    serial->offset += count;
}

static uint64_t visit_bytes_of(Serial *serial, uint64_t value, size_t width) {
    uint8_t bytes[sizeof value];
    for (size_t i = 0; i < width; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
    serial_bytes(serial, bytes, width);
    value = 0;
    for (size_t i = 0; i < width; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

static uint64_t visit_unsigned(Serial *serial, uint64_t value, size_t width) {
    if (serial->mode == SERIAL_GLANCE) {
        serial->hash = glance_at(serial->hash, value);
        return value;
    }
    return visit_bytes_of(serial, value, width);
}

void serial_u16(Serial *serial, uint16_t *value) {
    *value = (uint16_t)visit_unsigned(serial, *value, sizeof *value);
}

void serial_u32(Serial *serial, uint32_t *value) {
    *value = (uint32_t)visit_unsigned(serial, *value, sizeof *value);
}

void serial_u64(Serial *serial, uint64_t *value) {
    *value = visit_unsigned(serial, *value, sizeof *value);
}

void serial_bool(Serial *serial, bool *value) {
    *value = visit_unsigned(serial, *value, 1) != 0;
}

void serial_int(Serial *serial, int *value, int low, int high) {
    *value = (int32_t)visit_unsigned(serial, (uint32_t)*value, sizeof(int32_t));
    if (serial->mode == SERIAL_READ && (*value < low || *value > high)) {
        serial->failed = true;
        *value = low;
    }
}

void serial_floats(Serial *serial, float *values, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        if (serial->mode == SERIAL_GLANCE) {
            serial->hash = glance_at(serial->hash, bits);
            continue;
        }
        serial_u32(serial, &bits);
        memcpy(&values[i], &bits, sizeof bits);
        if (serial->mode == SERIAL_READ && !isfinite(values[i])) {
            serial->failed = true;
            values[i] = 0;
        }
    }
}

void serial_float(Serial *serial, float *value) {
    serial_floats(serial, value, 1);
}

void serial_vec3(Serial *serial, Vec3 *value) {
    serial_floats(serial, value->raw, 3);
}
