#include "engine/core/file.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_format(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_beside(const char *path, const char *name) {
    return path_format("%.*s%s", (int)(path_name(path) - path), path, name);
}

Path path_numbered(const char *path, int number) {
    const char *dot = strrchr(path_name(path), '.');
    const char *ending = dot ? dot : path + strlen(path);
    return number < 2 ? path_format("%s", path)
                      : path_format("%.*s %d%s", (int)(ending - path), path, number, ending);
}

// Reads into ever larger buffers, since a pipe cannot say how long it is.
static Bytes read_up_to(Arena *scratch, FILE *file, size_t limit) {
    Bytes bytes = {0};
    for (size_t room = 1 << 16;; room *= 4) {
        room = room < limit ? room : limit;
        uint8_t *larger = arena_alloc(scratch, room, 1);
        if (bytes.data) {
            memcpy(larger, bytes.data, bytes.size);
        }
        bytes.data = larger;
        bytes.size += fread(larger + bytes.size, 1, room - bytes.size, file);
        if (bytes.size < room || room == limit) {
            return bytes;
        }
    }
}

Bytes file_read(Arena *arena, const char *path, int max_megabytes, Error *error) {
    Bytes bytes = {0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        error_set(error, "%s: cannot be opened: %s", path, strerror(errno));
        return bytes;
    }
    Arena scratch = {0};
    size_t limit = (size_t)max_megabytes * FILE_MEGABYTE;
    Bytes read = read_up_to(&scratch, file, limit + 1);
    if (ferror(file)) {
        error_set(error, "%s: cannot be read: %s", path, strerror(errno));
    } else if (read.size > limit) {
        error_set(error, "%s: is larger than the limit of %d MB", path, max_megabytes);
    } else {
        bytes = (Bytes){arena_alloc(arena, read.size + 1, 1), read.size};
        memcpy(bytes.data, read.data, read.size);
    }
    arena_release(&scratch);
    fclose(file);
    return bytes;
}

size_t file_peek(const char *path, long offset, void *bytes, size_t size) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return 0;
    }
    bool found = fseek(file, offset, offset < 0 ? SEEK_END : SEEK_SET) == 0;
    size_t count = found ? fread(bytes, 1, size, file) : 0;
    fclose(file);
    return count;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

uint64_t file_stamp(const char *path) {
    const uint64_t prime = 0x100000001B3;
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return 0;
    }
    uint64_t changed =
        (uint64_t)facts.st_mtim.tv_sec * 1000000000 + (uint64_t)facts.st_mtim.tv_nsec;
    return (((uint64_t)facts.st_ino * prime + (uint64_t)facts.st_size) * prime + changed) * prime;
}
