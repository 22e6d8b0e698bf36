#include "engine/core/buffer.h"

#include "engine/core/heap.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void *buffer_extend(Buffer *buffer, size_t count) {
    if (!buffer->data || buffer->size + count > buffer->room) {
        buffer->room = buffer->size * 2 + count + 64;
        buffer->data = heap_resize(buffer->data, buffer->room);
    }
    buffer->size += count;
    return memset(buffer->data + buffer->size - count, 0, count);
}

void buffer_append(Buffer *buffer, const void *bytes, size_t count) {
    if (count > 0) {
        memcpy(buffer_extend(buffer, count), bytes, count);
    }
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t with_zero = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(buffer_extend(buffer, with_zero), with_zero, format, arguments);
    va_end(arguments);
    buffer->size--;
}

void buffer_release(Buffer *buffer) {
    heap_free(buffer->data);
    *buffer = (Buffer){0};
}
