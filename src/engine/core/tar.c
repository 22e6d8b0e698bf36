#include "engine/core/tar.h"

#include <stdio.h>
#include <string.h>

enum { BLOCK = 512 };

// Its numbers are in octal digits.
typedef struct {
    char name[TAR_NAME_BYTES], mode[8], owner[8], group[8], size[12], date[12], checksum[8];
    char type, link[100], magic[6], version[2], rest[247];
} Header;
_Static_assert(sizeof(Header) == BLOCK, "a header is one block");

static const char MAGIC[] = "ustar";
static const Header END;

// -1 if it is not one.
static int64_t octal(const char *field, size_t size) {
    size_t i = 0;
    while (i < size && field[i] == ' ') {
        i++;
    }
    int64_t number = 0;
    for (; i < size && field[i] >= '0' && field[i] <= '7'; i++) {
        number = 8 * number + field[i] - '0';
    }
    return i == size || field[i] == '\0' || field[i] == ' ' ? number : -1;
}

static unsigned checksum_of(Header header) {
    memset(header.checksum, ' ', sizeof header.checksum);
    unsigned sum = 0;
    for (size_t i = 0; i < sizeof header; i++) {
        sum += ((const uint8_t *)&header)[i];
    }
    return sum;
}

static bool is_sound(const Header *header) {
    return memcmp(header->magic, MAGIC, strlen(MAGIC)) == 0 &&
           octal(header->checksum, sizeof header->checksum) == checksum_of(*header) &&
           octal(header->size, sizeof header->size) >= 0;
}

bool tar_is_archive(const char *path) {
    Header header;
    return file_peek(path, 0, &header, BLOCK) == BLOCK && is_sound(&header);
}

static bool take_member(TarMember *files, int *count, const Header *header, long offset) {
    bool is_file = header->type == '0' || header->type == '\0';
    if (is_file) {
        TarMember *file = &files[(*count)++];
        size_t lead = memcmp(header->name, "./", 2) == 0 ? 2 : 0;
        *file = (TarMember){.offset = offset};
        file->bytes.size = (size_t)octal(header->size, sizeof header->size);
        memcpy(file->name, header->name + lead, TAR_NAME_BYTES - lead);
    }
    return is_file || header->type == '5' || header->type == 'x' || header->type == 'g';
}

int tar_list(TarMember *files, const char *path, TarLimits limits, Error *error) {
    int64_t most_bytes = (int64_t)limits.megabytes * FILE_MEGABYTE;
    if (file_peek(path, (long)most_bytes, &(char){0}, 1) > 0) {
        error_set(error, "%s: is larger than the limit of %d MB", path, limits.megabytes);
        return -1;
    }
    int count = 0;
    Header header;
    for (int64_t offset = 0, members = 0;
         offset < most_bytes && file_peek(path, (long)offset, &header, BLOCK) == BLOCK;) {
        if (offset > 0 && memcmp(&header, &END, BLOCK) == 0) {
            return count;
        }
        if (!is_sound(&header)) {
            break;
        }
        if (++members > limits.members) {
            error_set(error, "%s: holds more than the limit of %d files", path, limits.members);
            return -1;
        }
        if (!take_member(files, &count, &header, (long)offset + BLOCK)) {
            error_set(error, "%s: holds a link or a device; it may hold only plain files", path);
            return -1;
        }
        offset += BLOCK + (octal(header.size, sizeof header.size) + BLOCK - 1) / BLOCK * BLOCK;
    }
    if (file_exists(path)) {
        error_set(error, "%s: is damaged, cut short, or not a tar archive; get it again", path);
    } else {
        error_set(error, "%s: there is no such file", path);
    }
    return -1;
}

bool tar_load(TarMember *file, Arena *arena, const char *path, Error *error) {
    uint8_t *data = arena_alloc(arena, file->bytes.size + 1, 1);
    if (file_peek(path, file->offset, data, file->bytes.size) != file->bytes.size) {
        return error_set(error, "%s: is damaged, cut short, or not a tar archive; get it again",
                         path);
    }
    file->bytes.data = data;
    return true;
}

void tar_add(Buffer *archive, const char *name, Bytes bytes) {
    Header header = {.mode = "0000644",
                     .owner = "0000000",
                     .group = "0000000",
                     .date = "00000000000",
                     .type = '0',
                     .magic = "ustar",
                     .version = {'0', '0'}};
    memcpy(header.name, name, strnlen(name, sizeof header.name));
    snprintf(header.size, sizeof header.size, "%011o", (unsigned)bytes.size);
    snprintf(header.checksum, sizeof header.checksum, "%07o", checksum_of(header) & 0777777);
    buffer_append(archive, &header, BLOCK);
    buffer_append(archive, bytes.data, bytes.size);
    buffer_extend(archive, (BLOCK - bytes.size % BLOCK) % BLOCK);
}

void tar_finish(Buffer *archive) {
    buffer_append(archive, &END, BLOCK);
    buffer_append(archive, &END, BLOCK);
}
