// A map's letters are base64url of its size, a checksum, and its text deflated.
#include "shell/page/link.h"

#include "engine/core/serial.h"
#include "engine/model/packing.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE_BYTES = 2, HEAD_BYTES = 6 };

static const char ENDLESS[] = "endless=";
static const char RUSH[] = "rush=";
static const char MAP[] = "map=";
static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static void write_head(uint8_t head[HEAD_BYTES], Bytes map) {
    Serial sum = {0};
    serial_bytes(&sum, map.data, map.size);
    uint64_t number = map.size | sum.hash >> 32 << 8 * SIZE_BYTES;
    for (int i = 0; i < HEAD_BYTES; i++) {
        head[i] = (uint8_t)(number >> 8 * i);
    }
}

static bool write_map(char *text, Arena *scratch, Bytes map) {
    Bytes stream = bytes_deflate(scratch, map);
    size_t size = HEAD_BYTES + stream.size;
    if (sizeof MAP + (8 * size + 5) / 6 >= HOST_LINK_SIZE) {
        return false;
    }
    uint8_t *bytes = arena_alloc(scratch, size + 1, 1);
    write_head(bytes, map);
    memcpy(bytes + HEAD_BYTES, stream.data, stream.size);
    text += snprintf(text, HOST_LINK_SIZE, "%s", MAP);
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        int pair = bytes[bit / 8] << 8 | bytes[bit / 8 + 1];
        *text++ = LETTERS[pair >> (10 - bit % 8) & 63];
    }
    *text = '\0';
    return true;
}

bool link_write(char text[HOST_LINK_SIZE], Link link) {
    if (link.map.length == 0) {
        snprintf(text, HOST_LINK_SIZE, "%s%" PRIu64, link.is_rush ? RUSH : ENDLESS, link.seed);
        return true;
    }
    Arena scratch = {0};
    bool fits =
        link.map.length <= LINK_LONGEST_MAP &&
        write_map(text, &scratch, (Bytes){(uint8_t *)link.map.start, (size_t)link.map.length});
    arena_release(&scratch);
    return fits;
}

// What follows the letters is passed over: a link often takes a sentence's full stop with it.
static bool read_map(Link *link, Arena *arena, const char *text) {
    size_t count = strspn(text, LETTERS);
    size_t size = 6 * count / 8;
    if (size <= HEAD_BYTES || count >= HOST_LINK_SIZE) {
        return false;
    }
    uint8_t *bytes = arena_alloc(arena, size + 2, 1);
    for (size_t i = 0, bit = 0; i < count; i++, bit += 6) {
        int pair = (int)(strchr(LETTERS, text[i]) - LETTERS) << (10 - bit % 8);
        bytes[bit / 8] |= (uint8_t)(pair >> 8);
        bytes[bit / 8 + 1] |= (uint8_t)pair;
    }
    Bytes map = bytes_inflate(arena, (Bytes){bytes + HEAD_BYTES, size - HEAD_BYTES},
                              bytes[0] | bytes[1] << 8);
    if (map.size == 0) {
        return false;
    }
    uint8_t head[HEAD_BYTES];
    write_head(head, map);
    link->map = (Text){(char *)map.data, (int)map.size};
    return memcmp(head, bytes, HEAD_BYTES) == 0;
}

static bool read_seed(Link *link, const char *text) {
    size_t digits = strspn(text, "0123456789");
    errno = 0;
    link->seed = strtoull(text, NULL, 10);
    return digits > 0 && strspn(text, LETTERS) == digits && errno == 0;
}

bool link_read(Link *link, Arena *arena, const char *text) {
    *link = (Link){0};
    if (strncmp(text, ENDLESS, strlen(ENDLESS)) == 0) {
        return read_seed(link, text + strlen(ENDLESS));
    }
    if (strncmp(text, RUSH, strlen(RUSH)) == 0) {
        link->is_rush = true;
        return read_seed(link, text + strlen(RUSH));
    }
    return strncmp(text, MAP, strlen(MAP)) == 0 && read_map(link, arena, text + strlen(MAP));
}
