#include "tools/import/gltf/accessor.h"

#include <string.h>

// More than any model within the limits needs, and few enough that an index is exact as a float.
enum { MOST_ROWS = 1 << 24, MOST_NUMBERS = 1 << 25 };

typedef struct {
    int code, size;
    bool is_signed, is_float;
    bool is_share; // an integer that stands for 0 to 1, or -1 to 1
} Encoding;

// `size` is 0 if there is no such type.
static Encoding encoding_of(const json_t *object) {
    static const Encoding ENCODINGS[] = {{5120, 1, true}, {5121, 1}, {5122, 2, true},
                                         {5123, 2},       {5125, 4}, {5126, 4, true, true}};
    Encoding found = {0};
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        found = ENCODINGS[i].code == gltf_whole(object, "componentType", 0) ? ENCODINGS[i] : found;
    }
    found.is_share = json_is_true(json_object_get(object, "normalized"));
    return found;
}

static int width_of(const json_t *accessor) {
    static const char *const TYPES[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    for (int width = 0; width < COUNT_OF(TYPES); width++) {
        if (TYPES[width] && strcmp(TYPES[width], gltf_string(accessor, "type")) == 0) {
            return width;
        }
    }
    return 0;
}

static float decode(const uint8_t *bytes, Encoding encoding) {
    uint32_t bits = 0;
    for (int i = encoding.size - 1; i >= 0; i--) {
        bits = bits << 8 | bytes[i];
    }
    float value = (float)bits;
    if (encoding.is_float) {
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    float range = ldexpf(1, 8 * encoding.size);
    value -= encoding.is_signed && value >= range / 2 ? range : 0;
    float largest = (encoding.is_signed ? range / 2 : range) - 1;
    return encoding.is_share ? glm_max(value / largest, -1) : value;
}

// Fills the table from the view that `place` names.
static bool read_rows(Gltf *gltf, const json_t *place, Encoding encoding, Table table) {
    const json_t *index = json_object_get(place, "bufferView");
    Bytes view = gltf_view(gltf, index);
    int row_size = table.width * encoding.size;
    int stride = gltf_whole(gltf_item(gltf, "bufferViews", index), "byteStride", 0);
    stride = stride > 0 ? stride : row_size;
    int offset = gltf_whole(place, "byteOffset", 0);
    if (!view.data || encoding.size == 0 || offset < 0 ||
        offset + (int64_t)stride * (table.count - 1) + row_size > (int64_t)view.size) {
        return scene_fail(gltf->scene, "an accessor does not fit its buffer; export it again");
    }
    for (int row = 0; row < table.count; row++) {
        const uint8_t *bytes = view.data + offset + row * stride;
        for (int i = 0; i < table.width; i++) {
            float value = decode(bytes + i * encoding.size, encoding);
            table.values[row * table.width + i] = isfinite(value) ? value : 0;
            if (!isfinite(value)) {
                scene_warn(gltf->scene, "holds values that are not numbers; they are taken as 0");
            }
        }
    }
    return true;
}

// A sparse accessor lists the rows that differ.
static bool replace_rows(Gltf *gltf, Arena *arena, const json_t *sparse, Encoding encoding,
                         Table table) {
    int count = int_clamp(gltf_whole(sparse, "count", 0), 0, table.count);
    const json_t *indices = json_object_get(sparse, "indices");
    Table rows = {count, 1, ARENA_NEW(arena, float, count)};
    Table values = {count, table.width, ARENA_NEW(arena, float, count *table.width)};
    if (!read_rows(gltf, indices, encoding_of(indices), rows) ||
        !read_rows(gltf, json_object_get(sparse, "values"), encoding, values)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (rows.values[i] < 0 || rows.values[i] >= (float)table.count) {
            return scene_fail(gltf->scene,
                              "a sparse accessor names a row that is not there; export it again");
        }
        memcpy(&table.values[(int)rows.values[i] * table.width], &values.values[i * table.width],
               (size_t)table.width * sizeof(float));
    }
    return true;
}

Table gltf_table(Gltf *gltf, Arena *arena, const json_t *index, int least, int most) {
    const json_t *accessor = gltf_item(gltf, "accessors", index);
    if (!accessor || gltf_failed(gltf)) {
        return (Table){0};
    }
    Table table = {gltf_whole(accessor, "count", -1), width_of(accessor)};
    if (table.count < 0 || table.width < least || table.width > most) {
        scene_fail(gltf->scene, "an accessor is of the wrong type for its use; export it again");
        return (Table){0};
    }
    if (table.count > MOST_ROWS || table.count * table.width > MOST_NUMBERS) {
        scene_fail(gltf->scene, "would pass the limit of %d MB; simplify the model",
                   MODEL_MAX_MEGABYTES);
        return (Table){0};
    }
    table.values = ARENA_NEW(arena, float, table.count *table.width);
    Encoding encoding = encoding_of(accessor);
    const json_t *sparse = json_object_get(accessor, "sparse");
    bool read =
        (!json_object_get(accessor, "bufferView") || read_rows(gltf, accessor, encoding, table)) &&
        (!sparse || replace_rows(gltf, arena, sparse, encoding, table));
    return read ? table : (Table){0};
}

Vec4 table_row(Table table, int row, Vec4 otherwise) {
    for (int i = 0; i < int_min(table.width, 4) && row < table.count; i++) {
        otherwise.raw[i] = table.values[row * table.width + i];
    }
    return otherwise;
}
