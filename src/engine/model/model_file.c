// The .clm format: a tag, a version, a body of the fields below, and a checksum of all that.
// docs/formats.md gives the layout.
#include "engine/core/serial.h"
#include "engine/model/model.h"
#include "engine/model/packing.h"

#include <limits.h>
#include <string.h>

enum { FORMAT_VERSION = 3, OLDEST_VERSION = 2, FIRST_VERSION_WITH_MAPS = 3 };
enum { TRANSFORM_BYTES = 40, VERTEX_BYTES = 36, MAP_UVS_BYTES = 16, CHECKSUM_BYTES = 8 };
enum { MOST_BYTES = MODEL_MAX_MEGABYTES * FILE_MEGABYTE };
static const float LARGEST_NUMBER = 1e9f; // its square is still finite
static const char TAG[8] = {'C', 'L', 'E', 'W', 'M', 'O', 'D', 'L'};

// Visits an array's length. When reading, it makes the array, but only if the rest of the file
// could hold that many items of `least_bytes` each.
static void *visit_array(Serial *serial, Arena *arena, void *items, int *count, size_t item_size,
                         size_t least_bytes) {
    if (serial->mode != SERIAL_READ) {
        serial_int(serial, count, 0, INT_MAX);
        return items;
    }
    serial_int(serial, count, 0, (int)((serial->size - serial->offset) / least_bytes));
    return arena_alloc(arena, (size_t)*count, item_size);
}

// These two go around the visit to a table's rows, which are stored by columns.
static void begin_table(Serial *serial, int rows, size_t row_size) {
    if (serial->mode == SERIAL_READ && !serial->failed) {
        table_from_columns(serial->bytes + serial->offset, (size_t)rows, row_size);
    }
}

static void end_table(Serial *serial, int rows, size_t row_size) {
    if (serial->mode == SERIAL_WRITE) {
        table_to_columns(serial->bytes + serial->offset - (size_t)rows * row_size, (size_t)rows,
                         row_size);
    }
}

static void require(Serial *serial, bool condition) {
    serial->failed |= !condition;
}

// These two check on writing too, so that a file that was written can always be read.
static void visit_int(Serial *serial, int *value, int low, int high) {
    serial_int(serial, value, low, high);
    require(serial, *value >= low && *value <= high);
}

static void visit_numbers(Serial *serial, float *numbers, int count) {
    serial_floats(serial, numbers, count);
    for (int i = 0; i < count; i++) {
        require(serial, fabsf(numbers[i]) <= LARGEST_NUMBER);
    }
}

static void visit_name(Serial *serial, char name[MODEL_MAX_NAME]) {
    serial_bytes(serial, name, MODEL_MAX_NAME);
    require(serial, name[MODEL_MAX_NAME - 1] == '\0');
}

static void visit_transform(Serial *serial, Transform *transform) {
    visit_numbers(serial, transform->translation.raw, 3);
    visit_numbers(serial, transform->rotation.raw, 4);
    visit_numbers(serial, transform->scale.raw, 3);
}

static void visit_bones(Serial *serial, Arena *arena, Model *model) {
    model->bones =
        visit_array(serial, arena, model->bones, &model->bone_count, sizeof(Bone), MODEL_MAX_NAME);
    require(serial, model->bone_count <= MODEL_MAX_BONES);
    for (int i = 0; i < model->bone_count; i++) {
        Bone *bone = &model->bones[i];
        visit_name(serial, bone->name);
        visit_int(serial, &bone->parent, -1, i - 1);
        visit_transform(serial, &bone->rest);
        for (int column = 0; column < 4; column++) {
            visit_numbers(serial, bone->inverse_bind.raw[column], 4);
        }
    }
}

static void visit_clips(Serial *serial, Arena *arena, Model *model) {
    model->clips =
        visit_array(serial, arena, model->clips, &model->clip_count, sizeof(Clip), MODEL_MAX_NAME);
    size_t bones = (size_t)model->bone_count;
    require(serial, bones > 0 || model->clip_count == 0);
    for (int i = 0; i < model->clip_count && !serial->failed; i++) {
        Clip *clip = &model->clips[i];
        visit_name(serial, clip->name);
        visit_numbers(serial, &clip->seconds, 1);
        clip->frames = visit_array(serial, arena, clip->frames, &clip->frame_count,
                                   bones * sizeof(Transform), bones * TRANSFORM_BYTES);
        require(serial, clip->seconds >= 1e-3f && clip->frame_count >= 2);
        begin_table(serial, clip->frame_count, bones * TRANSFORM_BYTES);
        for (int k = 0; k < clip->frame_count * model->bone_count; k++) {
            visit_transform(serial, &clip->frames[k]);
        }
        end_table(serial, clip->frame_count, bones * TRANSFORM_BYTES);
    }
}

static void visit_mesh(Serial *serial, Arena *arena, Model *model) {
    model->vertices = visit_array(serial, arena, model->vertices, &model->vertex_count,
                                  sizeof(Vertex), VERTEX_BYTES);
    require(serial, model->vertex_count > 0);
    begin_table(serial, model->vertex_count, VERTEX_BYTES);
    for (int i = 0; i < model->vertex_count; i++) {
        Vertex *vertex = &model->vertices[i];
        visit_numbers(serial, vertex->position.raw, 3);
        visit_numbers(serial, vertex->uv.raw, 2);
        serial_bytes(serial, vertex->normal, sizeof vertex->normal);
        serial_bytes(serial, vertex->colour, sizeof vertex->colour);
        serial_bytes(serial, vertex->bones, sizeof vertex->bones);
        serial_bytes(serial, vertex->weights, sizeof vertex->weights);
        for (int k = 0; k < MODEL_BONES_PER_VERTEX; k++) {
            bool unused = vertex->bones[k] == 0 && vertex->weights[k] == 0;
            require(serial, unused || vertex->bones[k] < model->bone_count);
        }
    }
    end_table(serial, model->vertex_count, VERTEX_BYTES);
    model->indices = visit_array(serial, arena, model->indices, &model->index_count,
                                 sizeof(uint32_t), sizeof(uint32_t));
    require(serial, model->index_count % 3 == 0);
    begin_table(serial, model->index_count, sizeof(uint32_t));
    for (int i = 0; i < model->index_count; i++) {
        serial_u32(serial, &model->indices[i]);
        require(serial, model->indices[i] < (uint32_t)model->vertex_count);
    }
    end_table(serial, model->index_count, sizeof(uint32_t));
}

static void visit_map_uvs(Serial *serial, Arena *arena, Model *model) {
    int count = model->map_uvs ? model->vertex_count : 0;
    MapUvs *uvs = visit_array(serial, arena, model->map_uvs, &count, sizeof(MapUvs), MAP_UVS_BYTES);
    require(serial, count == 0 || count == model->vertex_count);
    begin_table(serial, count, MAP_UVS_BYTES);
    for (int i = 0; i < count; i++) {
        visit_numbers(serial, uvs[i].emissive.raw, 2);
        visit_numbers(serial, uvs[i].surface.raw, 2);
    }
    end_table(serial, count, MAP_UVS_BYTES);
    model->map_uvs = count > 0 ? uvs : NULL;
}

static void visit_picture(Serial *serial, Arena *arena, ModelMap *map) {
    map->file = visit_array(serial, arena, map->file, &map->size, 1, 1);
    serial_bytes(serial, map->file, (size_t)map->size);
}

static void visit_maps(Serial *serial, Arena *arena, ModelPart *part) {
    serial_bool(serial, &part->unlit);
    serial_bool(serial, &part->keeps_seams);
    SERIAL_ENUM(serial, &part->alpha, ALPHA_MODE_COUNT);
    visit_numbers(serial, &part->cutoff, 1);
    for (ModelMap *map = part->maps; map < part->maps + MODEL_MAP_COUNT; map++) {
        visit_picture(serial, arena, map);
        serial_bool(serial, &map->sampling.sharp);
        serial_bool(serial, &map->sampling.no_mipmaps);
        SERIAL_ENUM(serial, &map->sampling.across, WRAP_COUNT);
        SERIAL_ENUM(serial, &map->sampling.down, WRAP_COUNT);
    }
}

static void visit_parts(Serial *serial, Arena *arena, Model *model) {
    model->parts = visit_array(serial, arena, model->parts, &model->part_count, sizeof(ModelPart),
                               2 * sizeof(Vec3));
    for (int i = 0; i < model->part_count; i++) {
        ModelPart *part = &model->parts[i];
        visit_int(serial, &part->first_index, 0, model->index_count);
        visit_int(serial, &part->index_count, 0, model->index_count - part->first_index);
        visit_numbers(serial, part->colour.raw, 3);
        visit_numbers(serial, part->emissive.raw, 3);
        visit_numbers(serial, &part->roughness, 1);
        visit_numbers(serial, &part->metallic, 1);
        serial_bool(serial, &part->double_sided);
        if (serial_has(serial, FIRST_VERSION_WITH_MAPS)) {
            visit_maps(serial, arena, part);
        } else {
            visit_picture(serial, arena, &part->maps[MODEL_MAP_COLOUR]);
        }
    }
}

static void visit_body(Serial *serial, Arena *arena, Model *model) {
    visit_bones(serial, arena, model);
    visit_clips(serial, arena, model);
    visit_mesh(serial, arena, model);
    visit_parts(serial, arena, model);
    if (serial_has(serial, FIRST_VERSION_WITH_MAPS)) {
        visit_map_uvs(serial, arena, model);
    }
}

static void visit_checksum(Serial *serial) {
    uint64_t expected = serial->hash;
    uint64_t checksum = expected;
    serial_u64(serial, &checksum);
    require(serial, checksum == expected);
}

typedef struct {
    char tag[sizeof TAG];
    uint32_t version;
} Header;

static Header visit_header(Serial *serial) {
    Header header = {.version = FORMAT_VERSION};
    memcpy(header.tag, TAG, sizeof TAG);
    serial_bytes(serial, header.tag, sizeof header.tag);
    serial_u32(serial, &header.version);
    return header;
}

// What lies between the header and the checksum, unpacked into `scratch`. On failure `data` is
// NULL.
static Bytes read_body(Serial *file, Arena *scratch) {
    int plain_size = 0;
    serial_int(file, &plain_size, 1, MOST_BYTES);
    size_t left = file->size - file->offset;
    if (file->failed || left < CHECKSUM_BYTES || left > MOST_BYTES) {
        return (Bytes){0};
    }
    Bytes stored = {arena_alloc(scratch, left, 1), left - CHECKSUM_BYTES};
    serial_bytes(file, stored.data, stored.size);
    visit_checksum(file);
    return file->failed ? (Bytes){0} : bytes_inflate(scratch, stored, (size_t)plain_size);
}

bool model_read(Model *model, Arena *arena, Bytes file, const char *path, Error *error) {
    Serial serial = {.mode = SERIAL_READ, .bytes = file.data, .size = file.size};
    Header header = visit_header(&serial);
    *model = (Model){0};
    if (memcmp(header.tag, TAG, sizeof TAG) != 0) {
        return error_set(error, "%s: is not a Clew model; convert it with clew-import", path);
    }
    if (header.version > FORMAT_VERSION) {
        return error_set(error,
                         "%s: is in model format %u, and this Clew reads up to %d; update Clew",
                         path, header.version, FORMAT_VERSION);
    }
    Arena scratch = {0};
    Bytes bytes = read_body(&serial, &scratch);
    Serial body = {SERIAL_READ, bytes.data, bytes.size, .version = (int)header.version};
    require(&body, bytes.data && header.version >= OLDEST_VERSION);
    visit_body(&body, arena, model);
    arena_release(&scratch);
    return (!body.failed && body.offset == body.size) ||
           error_set(error, "%s: is damaged or cut off; import it again", path);
}

bool model_load(Model *model, Arena *arena, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file = file_read(&scratch, path, MODEL_MAX_MEGABYTES, error);
    bool loaded = file.data && model_read(model, arena, file, path, error);
    arena_release(&scratch);
    return loaded;
}

static Bytes write_file(Model *model, Arena *arena, int plain_size) {
    Arena scratch = {0};
    Serial body = {SERIAL_WRITE, arena_alloc(&scratch, (size_t)plain_size, 1), (size_t)plain_size};
    visit_body(&body, NULL, model);
    Bytes stored = bytes_deflate(&scratch, (Bytes){body.bytes, body.size});
    size_t size = sizeof(Header) + sizeof(uint32_t) + stored.size + CHECKSUM_BYTES;
    Serial file = {SERIAL_WRITE, arena_alloc(arena, size + 1, 1), size};
    visit_header(&file);
    serial_int(&file, &plain_size, 1, MOST_BYTES);
    serial_bytes(&file, stored.data, stored.size);
    visit_checksum(&file);
    arena_release(&scratch);
    return (Bytes){file.bytes, size};
}

Bytes model_write(Model *model, Arena *arena, const char *path, Error *error) {
    Serial measure = {0};
    visit_body(&measure, NULL, model);
    if (measure.failed) {
        error_set(error, "%s: the model is not well formed, or has a number beyond %.0f", path,
                  (double)LARGEST_NUMBER);
        return (Bytes){0};
    }
    Bytes file =
        measure.offset <= MOST_BYTES ? write_file(model, arena, (int)measure.offset) : (Bytes){0};
    if (!file.data || file.size > MOST_BYTES) {
        error_set(error, "%s: would pass the limit of %d MB; simplify the model", path,
                  MODEL_MAX_MEGABYTES);
        return (Bytes){0};
    }
    return file;
}

bool model_save(Model *model, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file = model_write(model, &scratch, path, error);
    bool saved = file.data && file_write(path, file.data, file.size, error);
    arena_release(&scratch);
    return saved;
}
