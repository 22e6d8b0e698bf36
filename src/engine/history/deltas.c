// A row is cut into groups of eight. A group is a byte with a bit for each number that changed, and
// then the changes. A zero byte is followed by a count of further groups without any.
#include "engine/history/deltas.h"

enum { GROUP = 8 };

// Seven bits a byte, lowest first.
static void write_number(Buffer *stream, uint32_t number) {
    for (; number >= 0x80; number >>= 7) {
        buffer_append(stream, &(uint8_t){(uint8_t)(number | 0x80)}, 1);
    }
    buffer_append(stream, &(uint8_t){(uint8_t)number}, 1);
}

static bool read_number(const Buffer *stream, size_t *offset, uint32_t *number) {
    *number = 0;
    for (int shift = 0; shift < 32 && *offset < stream->size; shift += 7) {
        uint8_t byte = stream->data[(*offset)++];
        *number |= (uint32_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            return true;
        }
    }
    return false;
}

// Numbers the changes 0, -1, 1, -2, 2 and so on, so that a small one either way takes one byte.
static uint32_t zigzag(uint32_t change) {
    bool negative = change > INT32_MAX;
    return negative ? ~(change << 1) : change << 1;
}

static uint32_t unzigzag(uint32_t number) {
    bool negative = number & 1;
    return negative ? ~(number >> 1) : number >> 1;
}

static uint8_t changes_in_group(const int32_t *row, const int32_t *next, int first, int count) {
    uint8_t mask = 0;
    for (int i = 0; i < GROUP && first + i < count; i++) {
        if (row[first + i] != next[first + i]) {
            mask |= (uint8_t)(1 << i);
        }
    }
    return mask;
}

void deltas_write(Buffer *stream, int32_t *row, const int32_t *next, int count) {
    for (int first = 0; first < count; first += GROUP) {
        uint8_t mask = changes_in_group(row, next, first, count);
        buffer_append(stream, &mask, 1);
        if (mask == 0) {
            uint32_t further = 0;
            for (; first + GROUP < count && !changes_in_group(row, next, first + GROUP, count);
                 first += GROUP) {
                further++;
            }
            write_number(stream, further);
        }
        for (int i = first; mask != 0; i++, mask >>= 1) {
            if (mask & 1) {
                uint32_t change = (uint32_t)next[i] - (uint32_t)row[i];
                write_number(stream, zigzag(change));
                row[i] = next[i];
            }
        }
    }
}

bool deltas_read(const Buffer *stream, size_t *offset, int32_t *row, int count) {
    for (int first = 0; first < count; first += GROUP) {
        if (*offset >= stream->size) {
            return false;
        }
        uint8_t mask = stream->data[(*offset)++];
        uint32_t number;
        if (mask == 0) {
            if (!read_number(stream, offset, &number) ||
                number > (uint32_t)(count - 1 - first) / GROUP) {
                return false;
            }
            first += GROUP * (int)number;
        }
        for (int i = first; mask != 0; i++, mask >>= 1) {
            if (!(mask & 1)) {
                continue;
            }
            if (i >= count || !read_number(stream, offset, &number)) {
                return false;
            }
            if (row) {
                row[i] = (int32_t)((uint32_t)row[i] + unzigzag(number));
            }
        }
    }
    return true;
}
