#include "engine/audio/ogg.h"

#include "engine/core/maths.h"

#include <string.h>

// A page is a header, a table of the sizes of its segments, and then those segments.
enum { STREAM_AT = 14, STREAM_BYTES = 4, SEGMENT_COUNT_AT = 26, HEADER_BYTES = 27 };

// How a stream of each other kind of sound begins.
static const struct {
    const char *start, *name;
} OTHER_SOUNDS[] = {{"OpusHead", "Opus"}, {"\177FLAC", "FLAC"}, {"Speex", "Speex"}};

static bool begins_with(Bytes bytes, const char *start) {
    return bytes.size >= strlen(start) && memcmp(bytes.data, start, strlen(start)) == 0;
}

// Takes a page off the front of `rest`, unless no whole one is there.
static bool next_page(Bytes *rest, Bytes *page, Bytes *body) {
    if (rest->size < HEADER_BYTES || !begins_with(*rest, "OggS")) {
        return false;
    }
    size_t body_at = HEADER_BYTES + (size_t)rest->data[SEGMENT_COUNT_AT];
    size_t size = body_at;
    for (size_t i = HEADER_BYTES; i < body_at && i < rest->size; i++) {
        size += rest->data[i];
    }
    if (size > rest->size) {
        return false;
    }
    *page = (Bytes){rest->data, size};
    *body = (Bytes){rest->data + body_at, size - body_at};
    *rest = (Bytes){rest->data + size, rest->size - size};
    return true;
}

Bytes ogg_read_vorbis(Arena *arena, const char *path, Error *error) {
    Bytes rest = file_read(arena, path, OGG_MAX_MEGABYTES, error);
    Bytes kept = {rest.data, 0};
    const char *other = NULL;
    for (Bytes page, body; next_page(&rest, &page, &body);) {
        for (int i = 0; i < COUNT_OF(OTHER_SOUNDS); i++) {
            other = begins_with(body, OTHER_SOUNDS[i].start) ? OTHER_SOUNDS[i].name : other;
        }
        if (kept.size == 0
                ? begins_with(body, "\1vorbis")
                : memcmp(page.data + STREAM_AT, kept.data + STREAM_AT, STREAM_BYTES) == 0) {
            memmove(kept.data + kept.size, page.data, page.size);
            kept.size += page.size;
        }
    }
    if (kept.size > 0) { // the decoder makes what it can of a damaged end
        memmove(kept.data + kept.size, rest.data, rest.size);
        return (Bytes){kept.data, kept.size + rest.size};
    }
    if (other) {
        error_set(error,
                  "%s: holds %s sound, and only Vorbis can be played; convert it with ffmpeg -i "
                  "OLD.ogg -c:a libvorbis NEW.ogg",
                  path, other);
    }
    error_set(error, "%s: is not an Ogg Vorbis sound; make one with oggenc", path);
    return (Bytes){0};
}
