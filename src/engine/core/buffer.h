// Bytes that grow at their end.
#pragma once

#include <stddef.h>
#include <stdint.h>

// A zeroed Buffer is empty and ready for use. Its owner calls buffer_release.
typedef struct {
    uint8_t *data;
    size_t size, room;
} Buffer;

// Adds `count` zeroed bytes and returns them. Earlier pointers into the buffer may then be stale.
void *buffer_extend(Buffer *buffer, size_t count);
void buffer_append(Buffer *buffer, const void *bytes, size_t count);
void buffer_print(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_release(Buffer *buffer);
