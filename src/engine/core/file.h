// Whole files, in and out.
#pragma once

#include "engine/core/arena.h"
#include "engine/core/error.h"

#include <stdint.h>

enum { FILE_MAX_PATH = 4096, FILE_MEGABYTE = 1 << 20 };

typedef struct {
    uint8_t *data; // followed by a zero byte that `size` does not count
    size_t size;
} Bytes;

typedef struct {
    char text[FILE_MAX_PATH];
} Path;

Path path_format(const char *format, ...) PRINTF_LIKE(1);

// Refuses a file of more than `max_megabytes`. On failure `data` is NULL.
Bytes file_read(Arena *arena, const char *path, int max_megabytes, Error *error);

// Leaves either the old file or the new one, whole.
bool file_write(const char *path, const void *data, size_t size, Error *error);

bool file_exists(const char *path);
// Moves a damaged file out of the way, and gives its new path; an empty one if that failed.
Path file_set_aside(const char *path);
