#include "tools/import/gltf/file.h"

#include "engine/core/serial.h"
#include "engine/core/text.h"
#include "tools/import/finding.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

// A .glb file is a header and then chunks: the JSON, and perhaps a buffer.
enum { HEADER_BYTES = 12, BINARY_CHUNK = 0x004E4942 };

static Bytes next_chunk(Serial *file, uint32_t *kind) {
    uint32_t size = 0;
    serial_u32(file, &size);
    serial_u32(file, kind);
    if (file->failed || size > file->size - file->offset) {
        return (Bytes){0};
    }
    file->offset += size;
    return (Bytes){file->bytes + file->offset - size, size};
}

static void release_json(void *root) {
    json_decref(root);
}

bool gltf_open(Gltf *gltf, Scene *scene, Bytes file) {
    *gltf = (Gltf){scene};
    if (file.size >= HEADER_BYTES && memcmp(file.data, "glTF", 4) == 0) {
        Serial chunks = {SERIAL_READ, file.data, file.size, HEADER_BYTES};
        uint32_t kind = 0;
        file = next_chunk(&chunks, &kind);
        if (!file.data) {
            return scene_fail(scene, "is cut off; export it again");
        }
        Bytes second = next_chunk(&chunks, &kind);
        gltf->binary = kind == BINARY_CHUNK ? second : (Bytes){0};
    }
    Text text = text_of_file(file);
    json_error_t fault;
    gltf->root =
        json_loadb(text.start, (size_t)text.length,
                   JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, &fault);
    if (!gltf->root) {
        return scene_fail(scene, "cannot be read as glTF: line %d, column %d: %s", fault.line,
                          fault.column, fault.text);
    }
    arena_defer(scene->arena, release_json, gltf->root);
    gltf->buffers = ARENA_NEW(scene->arena, Bytes, gltf_count(gltf, "buffers"));
    return true;
}

bool gltf_failed(const Gltf *gltf) {
    return error_is_set(gltf->scene->error);
}

static int whole_of(const json_t *json) {
    double value = json_is_number(json) ? json_number_value(json) : -1;
    return value >= 0 && value <= INT_MAX ? (int)value : -1;
}

int gltf_count(const Gltf *gltf, const char *list) {
    return (int)json_array_size(json_object_get(gltf->root, list));
}

int gltf_index(Gltf *gltf, const char *list, const json_t *index) {
    int value = whole_of(index);
    if (index && (value < 0 || value >= gltf_count(gltf, list))) {
        scene_fail(gltf->scene, "refers to one of its %s that is not there; export it again", list);
        return -1;
    }
    return value;
}

json_t *gltf_item(Gltf *gltf, const char *list, const json_t *index) {
    int value = gltf_index(gltf, list, index);
    return value < 0 ? NULL : json_array_get(json_object_get(gltf->root, list), (size_t)value);
}

json_t *gltf_extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

const char *gltf_string(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

static float number_of(const json_t *json, float otherwise) {
    return json_is_number(json) ? (float)fmax(fmin(json_number_value(json), 1e30), -1e30)
                                : otherwise;
}

float gltf_number(const json_t *object, const char *key, float otherwise) {
    return number_of(json_object_get(object, key), otherwise);
}

int gltf_whole(const json_t *object, const char *key, int otherwise) {
    const json_t *json = json_object_get(object, key);
    return json ? whole_of(json) : otherwise;
}

void gltf_numbers(const json_t *object, const char *key, float *numbers, int count) {
    for (int i = 0; i < count; i++) {
        numbers[i] = number_of(json_array_get(json_object_get(object, key), (size_t)i), numbers[i]);
    }
}

// The next byte of a URI, in which %20 is a space.
static char next_unescaped(const char **uri) {
    const char *at = *uri;
    bool is_escape =
        at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
    *uri += is_escape ? 3 : 1;
    return is_escape ? (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : at[0];
}

Bytes gltf_embedded(Arena *arena, const char *uri) {
    static const char DIGITS[64] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *comma = strncmp(uri, "data:", 5) == 0 ? strchr(uri, ',') : NULL;
    if (!comma) {
        return (Bytes){0};
    }
    bool is_base64 = comma - uri >= 7 && strncmp(comma - 7, ";base64", 7) == 0;
    Bytes bytes = {arena_alloc(arena, strlen(comma), 1)};
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *at = comma + 1; *at;) {
        char letter = next_unescaped(&at);
        const char *digit = memchr(DIGITS, letter, sizeof DIGITS);
        if (!is_base64) {
            bytes.data[bytes.size++] = (uint8_t)letter;
        } else if (digit) {
            bits = bits << 6 | (uint32_t)(digit - DIGITS);
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes.data[bytes.size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return bytes;
}

Path gltf_unescape(const char *uri) {
    Path name = {0};
    for (size_t i = 0; *uri && i + 1 < sizeof name.text; i++) {
        name.text[i] = next_unescaped(&uri);
    }
    return name;
}

static Bytes read_buffer(Gltf *gltf, const json_t *buffer) {
    Scene *scene = gltf->scene;
    const char *uri = gltf_string(buffer, "uri");
    Bytes bytes = uri[0] ? gltf_embedded(scene->arena, uri) : gltf->binary;
    if (uri[0] && !bytes.data) {
        Error error = {0};
        bytes = file_read(scene->arena, find_named_file(scene->path, gltf_unescape(uri).text).text,
                          SOURCE_MAX_MEGABYTES, &error);
        if (!bytes.data) {
            scene_fail(scene, "needs the file that was exported with it: %s", error.text);
        }
    }
    return bytes;
}

Bytes gltf_view(Gltf *gltf, const json_t *index) {
    const json_t *view = gltf_item(gltf, "bufferViews", index);
    const json_t *which = json_object_get(view, "buffer");
    int buffer = gltf_index(gltf, "buffers", which);
    if (buffer >= 0 && !gltf->buffers[buffer].data && !gltf_failed(gltf)) {
        gltf->buffers[buffer] = read_buffer(gltf, gltf_item(gltf, "buffers", which));
    }
    Bytes whole = buffer >= 0 ? gltf->buffers[buffer] : (Bytes){0};
    int offset = gltf_whole(view, "byteOffset", 0);
    int size = gltf_whole(view, "byteLength", -1);
    if (!whole.data || offset < 0 || size < 0 || (size_t)offset + (size_t)size > whole.size) {
        scene_fail(gltf->scene, "a buffer is missing or cut off; export it again");
        return (Bytes){0};
    }
    return (Bytes){whole.data + offset, (size_t)size};
}
