// The .clm format: a tag, a version, the fields in the order below, and a checksum of all that.
#include "core/serial.h"
#include "model/model.h"

#include <limits.h>
#include <string.h>

enum { FORMAT_VERSION = 1, TRANSFORM_BYTES = 40, VERTEX_BYTES = 36 };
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

static void visit_name(Serial *serial, char name[MODEL_MAX_NAME]) {
    serial_bytes(serial, name, MODEL_MAX_NAME);
    require(serial, name[MODEL_MAX_NAME - 1] == '\0');
}

static void visit_transform(Serial *serial, Transform *transform) {
    serial_vec3(serial, &transform->translation);
    serial_floats(serial, transform->rotation.raw, 4);
    serial_vec3(serial, &transform->scale);
}

static void visit_bones(Serial *serial, Arena *arena, Model *model) {
    model->bones =
        visit_array(serial, arena, model->bones, &model->bone_count, sizeof(Bone), MODEL_MAX_NAME);
    require(serial, model->bone_count <= MODEL_MAX_BONES);
    for (int i = 0; i < model->bone_count; i++) {
        Bone *bone = &model->bones[i];
        visit_name(serial, bone->name);
        serial_int(serial, &bone->parent, -1, i - 1);
        visit_transform(serial, &bone->rest);
        for (int column = 0; column < 4; column++) {
            serial_floats(serial, bone->inverse_bind.raw[column], 4);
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
        serial_float(serial, &clip->seconds);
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
        serial_vec3(serial, &vertex->position);
        serial_floats(serial, vertex->uv.raw, 2);
        serial_bytes(serial, vertex->normal, sizeof vertex->normal);
        serial_bytes(serial, vertex->colour, sizeof vertex->colour);
        serial_bytes(serial, vertex->bones, sizeof vertex->bones);
        serial_bytes(serial, vertex->weights, sizeof vertex->weights);
        for (int k = 0; k < MODEL_BONES_PER_VERTEX; k++) {
            require(serial, vertex->bones[k] < int_max(model->bone_count, 1));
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
        serial_int(serial, &part->first_index, 0, model->index_count);
        serial_int(serial, &part->index_count, 0, model->index_count - part->first_index);
        serial_vec3(serial, &part->colour);
        serial_vec3(serial, &part->emissive);
        serial_float(serial, &part->roughness);
        serial_float(serial, &part->metallic);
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

bool model_load(Model *model, Arena *arena, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file = file_read(&scratch, path, MODEL_MAX_MEGABYTES, error);
    Serial serial = {.mode = SERIAL_READ, .bytes = file.data, .size = file.size};
    Header header = visit_header(&serial);
    *model = (Model){0};
    bool loaded = false;
    if (memcmp(header.tag, TAG, sizeof TAG) != 0) {
        error_set(error, "%s: is not a Clew model; convert it with clew-import", path);
    } else if (header.version > FORMAT_VERSION) {
        error_set(error, "%s: is in model format %u, and this Clew reads up to %d; update Clew",
                  path, header.version, FORMAT_VERSION);
    } else {
        visit_body(&serial, arena, model);
        loaded = (!serial.failed && serial.offset == serial.size) ||
                 error_set(error, "%s: is damaged or cut off; import it again", path);
    }
    arena_release(&scratch);
    return loaded;
}

bool model_save(Model *model, const char *path, Error *error) {
    Serial measure = {0};
    visit_header(&measure);
    visit_body(&measure, NULL, model);
    if (measure.offset > (size_t)MODEL_MAX_MEGABYTES * FILE_MEGABYTE) {
        return error_set(error, "%s: would pass the limit of %d MB; simplify the model", path,
                         MODEL_MAX_MEGABYTES);
    }
    Arena scratch = {0};
    Serial serial = {.mode = SERIAL_WRITE, .size = measure.offset};
    serial.bytes = arena_alloc(&scratch, serial.size, 1);
    visit_header(&serial);
    visit_body(&serial, NULL, model);
    bool saved = serial.failed ? error_set(error, "%s: the model is not well formed", path)
                               : file_write(path, serial.bytes, serial.size, error);
    arena_release(&scratch);
    return saved;
}
