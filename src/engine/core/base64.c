#include "engine/core/base64.h"

#include <string.h>

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void base64_write(Buffer *text, Bytes bytes) {
    for (size_t bit = 0; bit < 8 * bytes.size; bit += 6) {
        size_t at = bit / 8;
        int pair = bytes.data[at] << 8 | (at + 1 < bytes.size ? bytes.data[at + 1] : 0);
        buffer_append(text, &LETTERS[pair >> (10 - bit % 8) & 63], 1);
    }
}

Text base64_span(Text text) {
    int length = 0;
    while (length < text.length && text.start[length] && strchr(LETTERS, text.start[length])) {
        length++;
    }
    return (Text){text.start, length};
}

Bytes base64_read(Arena *arena, Text text) {
    size_t count = (size_t)base64_span(text).length;
    size_t size = 6 * count / 8;
    uint8_t *bytes = arena_alloc(arena, size + 2, 1);
    for (size_t i = 0, bit = 0; i < count; i++, bit += 6) {
        int pair = (int)(strchr(LETTERS, text.start[i]) - LETTERS) << (10 - bit % 8);
        bytes[bit / 8] |= (uint8_t)(pair >> 8);
        bytes[bit / 8 + 1] |= (uint8_t)pair;
    }
    bytes[size] = 0;
    return (Bytes){bytes, size};
}
