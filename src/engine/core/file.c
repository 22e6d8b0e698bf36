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

static bool write_and_close(FILE *file, const void *data, size_t size, bool durably) {
    if (!file) {
        return false;
    }
    bool whole = (size == 0 || fwrite(data, 1, size, file) == size) && fflush(file) == 0 &&
                 (!durably || fsync(fileno(file)) == 0);
    int cause = errno;
    bool closed = fclose(file) == 0;
    errno = whole ? errno : cause;
    return whole && closed;
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) { // a pipe or a device stays one
        return write_and_close(fopen(path, "wb"), data, size, false) ||
               error_set(error, "%s: cannot be written: %s", path, strerror(errno));
    }
    Path draft = path_format("%s.part", path);
    if (write_and_close(fopen(draft.text, "wb"), data, size, true) &&
        rename(draft.text, path) == 0) {
        return true;
    }
    error_set(error, "%s: cannot be written: %s", path, strerror(errno));
    remove(draft.text);
    return false;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

Path file_set_aside(const char *path) {
    Path aside = path_format("%s.damaged", path);
    for (int number = 2; file_exists(aside.text); number++) {
        aside = path_format("%s.damaged%d", path, number);
    }
    return rename(path, aside.text) == 0 ? aside : (Path){0};
}
