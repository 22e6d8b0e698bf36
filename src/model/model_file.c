// The .clm format: a tag, a version, the fields in the order below, and a checksum of all that.
#include "core/serial.h"
#include "model/model.h"

#include <limits.h>
#include <string.h>

enum { FORMAT_VERSION = 1, TRANSFORM_BYTES = 40, VERTEX_BYTES = 36 };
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
        for (int k = 0; k < clip->frame_count * model->bone_count; k++) {
            visit_transform(serial, &clip->frames[k]);
        }
    }
}

static void visit_mesh(Serial *serial, Arena *arena, Model *model) {
    model->vertices = visit_array(serial, arena, model->vertices, &model->vertex_count,
                                  sizeof(Vertex), VERTEX_BYTES);
    require(serial, model->vertex_count > 0);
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
    model->indices = visit_array(serial, arena, model->indices, &model->index_count,
                                 sizeof(uint32_t), sizeof(uint32_t));
    require(serial, model->index_count % 3 == 0);
    for (int i = 0; i < model->index_count; i++) {
        serial_u32(serial, &model->indices[i]);
        require(serial, model->indices[i] < (uint32_t)model->vertex_count);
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
        part->image = visit_array(serial, arena, part->image, &part->image_size, 1, 1);
        serial_bytes(serial, part->image, (size_t)part->image_size);
    }
}

static void visit_body(Serial *serial, Arena *arena, Model *model) {
    visit_bones(serial, arena, model);
    visit_clips(serial, arena, model);
    visit_mesh(serial, arena, model);
    visit_parts(serial, arena, model);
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
    visit_body(&serial, arena, model);
    return (!serial.failed && serial.offset == serial.size) ||
           error_set(error, "%s: is damaged or cut off; import it again", path);
}

bool model_load(Model *model, Arena *arena, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file = file_read(&scratch, path, MODEL_MAX_MEGABYTES, error);
    bool loaded = file.data && model_read(model, arena, file, path, error);
    arena_release(&scratch);
    return loaded;
}

Bytes model_write(Model *model, Arena *arena, const char *path, Error *error) {
    Serial measure = {0};
    visit_header(&measure);
    visit_body(&measure, NULL, model);
    if (measure.failed) {
        error_set(error, "%s: the model is not well formed, or has a number beyond %.0f", path,
                  (double)LARGEST_NUMBER);
        return (Bytes){0};
    }
    if (measure.offset > (size_t)MODEL_MAX_MEGABYTES * FILE_MEGABYTE) {
        error_set(error, "%s: would pass the limit of %d MB; simplify the model", path,
                  MODEL_MAX_MEGABYTES);
        return (Bytes){0};
    }
    Serial serial = {.mode = SERIAL_WRITE, .size = measure.offset};
    serial.bytes = arena_alloc(arena, serial.size + 1, 1);
    visit_header(&serial);
    visit_body(&serial, NULL, model);
    return (Bytes){serial.bytes, serial.size};
}

bool model_save(Model *model, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file = model_write(model, &scratch, path, error);
    bool saved = file.data && file_write(path, file.data, file.size, error);
    arena_release(&scratch);
    return saved;
}
