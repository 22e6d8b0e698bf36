#include "engine/model/packing.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

// stb_image_write exports this, but does not declare it.
unsigned char *stbi_zlib_compress(unsigned char *data, int size, int *packed_size, int effort);

enum { DEFLATE_EFFORT = 32, DEFLATE_BEST_RATIO = 1032 };

static const uint8_t *copy_of(Arena *arena, const uint8_t *bytes, size_t size) {
    return memcpy(arena_alloc(arena, size, 1), bytes, size);
}

void table_to_columns(uint8_t *table, size_t rows, size_t row_size) {
    Arena scratch = {0};
    const uint8_t *by_rows = copy_of(&scratch, table, rows * row_size);
    for (size_t column = 0; column < row_size; column++) {
        uint8_t above = 0;
        for (size_t row = 0; row < rows; row++) {
            uint8_t byte = by_rows[row * row_size + column];
            *table++ = (uint8_t)(byte - above);
            above = byte;
        }
    }
    arena_release(&scratch);
}

void table_from_columns(uint8_t *table, size_t rows, size_t row_size) {
    Arena scratch = {0};
    const uint8_t *change = copy_of(&scratch, table, rows * row_size);
    for (size_t column = 0; column < row_size; column++) {
        uint8_t byte = 0;
        for (size_t row = 0; row < rows; row++) {
            byte = (uint8_t)(byte + *change++);
            table[row * row_size + column] = byte;
        }
    }
    arena_release(&scratch);
}

Bytes bytes_deflate(Arena *arena, Bytes plain) {
    int size = 0;
    uint8_t *stream = stbi_zlib_compress(plain.data, (int)plain.size, &size, DEFLATE_EFFORT);
    arena_defer(arena, free, stream);
    return (Bytes){stream, (size_t)size};
}

Bytes bytes_inflate(Arena *arena, Bytes stream, size_t size) {
    if (size / DEFLATE_BEST_RATIO > stream.size) {
        return (Bytes){0};
    }
    uint8_t *plain = arena_alloc(arena, size + 1, 1);
    int written = stbi_zlib_decode_buffer((char *)plain, (int)size, (const char *)stream.data,
                                          (int)stream.size);
    return written == (int)size ? (Bytes){plain, size} : (Bytes){0};
}
