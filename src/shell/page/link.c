// A map's letters are base64url of its size, a checksum, and its text deflated. Those of a proof
// are as dense as can be already, so they go as they are.
#include "shell/page/link.h"

#include "engine/core/base64.h"
#include "engine/core/serial.h"
#include "engine/maze/proof_lines.h"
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
static const char PROOF[] = "&proof=";

static void write_head(uint8_t head[HEAD_BYTES], Bytes map) {
    Serial sum = {0};
    serial_bytes(&sum, map.data, map.size);
    uint64_t number = map.size | sum.hash >> 32 << 8 * SIZE_BYTES;
    for (int i = 0; i < HEAD_BYTES; i++) {
        head[i] = (uint8_t)(number >> 8 * i);
    }
}

// Only a proof that will be written back just as it is.
static Text cut_proof(Text *map, Arena *arena) {
    Text rest = *map;
    Text letters = proof_lines_letters(arena, proof_lines_cut(&rest));
    Buffer again = {0};
    buffer_append(&again, rest.start, (size_t)rest.length);
    proof_lines_write(&again, letters);
    bool is_same = rest.length > 0 && again.size == (size_t)map->length &&
                   memcmp(again.data, map->start, again.size) == 0;
    buffer_release(&again);
    *map = is_same ? rest : *map;
    return is_same ? letters : text_of("");
}

static void write_map(Buffer *text, Arena *scratch, Bytes map) {
    Bytes stream = bytes_deflate(scratch, map);
    Bytes whole = {arena_alloc(scratch, HEAD_BYTES + stream.size, 1), HEAD_BYTES + stream.size};
    write_head(whole.data, map);
    memcpy(whole.data + HEAD_BYTES, stream.data, stream.size);
    buffer_print(text, "%s", MAP);
    base64_write(text, whole);
}

bool link_write(char text[HOST_LINK_SIZE], Link link) {
    if (link.map.length == 0) {
        snprintf(text, HOST_LINK_SIZE, "%s%" PRIu64, link.is_rush ? RUSH : ENDLESS, link.seed);
        return true;
    }
    Arena scratch = {0};
    Buffer written = {0};
    Text proof = cut_proof(&link.map, &scratch);
    if (link.map.length <= LINK_LONGEST_MAP) {
        write_map(&written, &scratch, (Bytes){(uint8_t *)link.map.start, (size_t)link.map.length});
        buffer_print(&written, "%s%.*s", proof.length > 0 ? PROOF : "", proof.length, proof.start);
    }
    bool fits = written.size > 0 && written.size + 1 < HOST_LINK_SIZE;
    if (fits) {
        snprintf(text, HOST_LINK_SIZE, "%.*s", (int)written.size, (const char *)written.data);
    }
    buffer_release(&written);
    arena_release(&scratch);
    return fits;
}

static Text with_proof(Arena *arena, Bytes map, const char *rest) {
    Buffer whole = {0};
    buffer_append(&whole, map.data, map.size);
    if (strncmp(rest, PROOF, strlen(PROOF)) == 0) {
        proof_lines_write(&whole, base64_span(text_of(rest + strlen(PROOF))));
    }
    Text text = {(const char *)whole.data, (int)whole.size};
    text.start = text_copy(arena, text);
    buffer_release(&whole);
    return text;
}

// What follows the letters is passed over: a link often takes a sentence's full stop with it.
static bool read_map(Link *link, Arena *arena, const char *text) {
    Text letters = base64_span(text_of(text));
    Bytes bytes = base64_read(arena, letters);
    if (bytes.size <= HEAD_BYTES || letters.length >= HOST_LINK_SIZE) {
        return false;
    }
    Bytes map = bytes_inflate(arena, (Bytes){bytes.data + HEAD_BYTES, bytes.size - HEAD_BYTES},
                              bytes.data[0] | bytes.data[1] << 8);
    if (map.size == 0) {
        return false;
    }
    uint8_t head[HEAD_BYTES];
    write_head(head, map);
    link->map = with_proof(arena, map, text + letters.length);
    return memcmp(head, bytes.data, HEAD_BYTES) == 0;
}

static bool read_seed(Link *link, const char *text) {
    size_t digits = strspn(text, "0123456789");
    errno = 0;
    link->seed = strtoull(text, NULL, 10);
    return digits > 0 && (size_t)base64_span(text_of(text)).length == digits && errno == 0;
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
