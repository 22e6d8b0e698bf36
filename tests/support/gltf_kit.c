#include "support/gltf_kit.h"

#include "tools/import/import.h"

#include <stb/stb_image_write.h>
#include <string.h>

static const char *folder;
static const char *warnings;
static Buffer numbers_stored, accessors, views, clips;
static int accessor_count;

static void release(void *buffer) {
    buffer_release(buffer);
}

void kit_begin(void) {
    folder = test_folder();
    accessor_count = 0;
    Buffer *buffers[] = {&numbers_stored, &accessors, &views, &clips};
    for (int i = 0; i < COUNT_OF(buffers); i++) {
        buffer_release(buffers[i]);
        arena_defer(&test_arena, release, buffers[i]);
    }
    KIT_STORE("VEC3", GLTF_FLOAT, ",'min':[0,0,0],'max':[1,1,0]", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    KIT_FLOATS("VEC2", 0, 0, 1, 0, 0, 1);
}

void kit_store(const char *type, int code, const char *more, const float *numbers, int count) {
    int width = type[0] == 'S' ? 1 : type[0] == 'M' ? 16 : type[3] - '0';
    size_t size = code >= GLTF_UINT ? 4 : code >= GLTF_SHORT ? 2 : 1;
    const char *comma = accessor_count > 0 ? "," : "";
    buffer_print(&views, "%s{'buffer':0,'byteOffset':%zu,'byteLength':%zu}", comma,
                 numbers_stored.size, size * (size_t)count);
    buffer_print(&accessors, "%s{'bufferView':%d,'type':'%s','componentType':%d,'count':%d%s}",
                 comma, accessor_count++, type, code, count / width, more);
    for (int i = 0; i < count; i++) {
        int32_t whole = (int32_t)numbers[i];
        buffer_append(&numbers_stored, code == GLTF_FLOAT ? (const void *)&numbers[i] : &whole,
                      size);
    }
    buffer_extend(&numbers_stored, 4 - numbers_stored.size % 4);
}

static void put_picture(void *name, void *bytes, int size) {
    test_put(folder, name, (Bytes){bytes, (size_t)size});
}

void kit_picture(const char *name, int width, const uint32_t *pixels) {
    uint8_t *bytes = ARENA_NEW(&test_arena, uint8_t, 4 * width);
    for (int i = 0; i < 4 * width; i++) {
        bytes[i] = (uint8_t)(pixels[i / 4] >> (24 - 8 * (i % 4)));
    }
    stbi_write_png_to_func(put_picture, (void *)name, width, 1, 4, bytes, 0);
}

void kit_clip(int node, const char *path, const char *sampler) {
    buffer_print(&clips, "%s{'channels':[{'sampler':0,'target':{'node':%d,'path':'%s'}}],",
                 clips.size > 0 ? "," : "", node, path);
    buffer_print(&clips, "'samplers':[{%s}]}", sampler);
}

void kit_empty_clip(const char *name) {
    buffer_print(&clips, "%s{'name':'%s'}", clips.size > 0 ? "," : "", name);
}

const char *kit_finish(const char *const *members) {
    Buffer json = {0};
    buffer_print(&json, "{'buffers':[{'uri':'the%%20numbers.bin','byteLength':%zu}],",
                 numbers_stored.size);
    buffer_print(&json, "'bufferViews':[%s],'accessors':[%s],", (char *)views.data,
                 (char *)accessors.data);
    if (clips.size > 0) {
        buffer_print(&json, "'animations':[%s],", (char *)clips.data);
    }
    for (; *members; members++) {
        buffer_print(&json, "%s,", *members);
    }
    buffer_print(&json, "'asset':{'version':'2.0'}}");
    for (size_t i = 0; i < json.size; i++) {
        json.data[i] = json.data[i] == '\'' ? '"' : json.data[i];
    }
    test_put(folder, "the numbers.bin", (Bytes){numbers_stored.data, numbers_stored.size});
    test_put(folder, "model.gltf", (Bytes){json.data, json.size});
    buffer_release(&json);
    return text_copy(&test_arena, text_of(path_format("%s/model.gltf", folder).text));
}

const char *kit_folder(void) {
    return folder;
}

static const char *try_import(Model *model, const char *path) {
    Buffer said = {0};
    Error error = {0};
    if (import_model(model, &test_arena, path, &said, &error)) {
        Bytes file = model_write(model, &test_arena, path, &error);
        assert_true(!file.data || model_read(model, &test_arena, file, path, &error));
    }
    warnings = text_copy(&test_arena, text_of(said.data ? (char *)said.data : ""));
    buffer_release(&said);
    return text_copy(&test_arena, text_of(error.text));
}

Model imported(const char *path) {
    Model model;
    assert_string_equal(try_import(&model, path), "");
    return model;
}

const char *import_refusal(const char *path) {
    const char *error = try_import(&(Model){0}, path);
    assert_mentions(error, path);
    return error;
}

const char *import_warnings(void) {
    return warnings;
}

Vec3 corner_of(const Model *model, int index) {
    return model->vertices[model->indices[index]].position;
}

Vec3 facing_of(const Model *model, int first) {
    return vec3_normalize(
        vec3_cross(vec3_sub(corner_of(model, first + 1), corner_of(model, first)),
                   vec3_sub(corner_of(model, first + 2), corner_of(model, first))));
}

Vec3 corner_in_clip(const Model *model, int index, int clip, float seconds) {
    Pose pose;
    pose_compute(&pose, model, &(Animator){.current = {clip, seconds}});
    return pose_vertex_position(&pose, &model->vertices[model->indices[index]]);
}
