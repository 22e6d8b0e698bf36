#include "tools/import/scene.h"

#include "engine/core/text.h"

#include "engine/core/matrix.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void scene_warn(Scene *scene, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    Path line;
    text_store(line.text, sizeof line.text,
               text_of(path_format("%s: %s", scene->path, message).text));
    Text rest = {(const char *)scene->warnings->data, (int)scene->warnings->size};
    for (Text said; rest.length > 0 && text_next_line(&rest, &said);) {
        if (text_is(said, line.text)) {
            return;
        }
    }
    buffer_print(scene->warnings, "%s\n", line.text);
}

bool scene_fail(Scene *scene, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return error_set(scene->error, "%s: %s", scene->path, message);
}

SceneMesh *scene_add_mesh(Scene *scene, SceneMesh mesh) {
    size_t size = ((size_t)scene->vertex_count + (size_t)mesh.vertex_count) * sizeof(Vertex) +
                  ((size_t)scene->index_count + (size_t)mesh.index_count) * sizeof(uint32_t);
    if (size > (size_t)MODEL_MAX_MEGABYTES * FILE_MEGABYTE) {
        scene_fail(scene, "its meshes pass the limit of %d MB; simplify them", MODEL_MAX_MEGABYTES);
        return NULL;
    }
    if (scene->mesh_count == scene->mesh_room) {
        scene->mesh_room = 2 * scene->mesh_room + 16;
        SceneMesh *more = ARENA_NEW(scene->arena, SceneMesh, scene->mesh_room);
        for (int i = 0; i < scene->mesh_count; i++) {
            more[i] = scene->meshes[i];
        }
        scene->meshes = more;
    }
    mesh.vertices = ARENA_NEW(scene->arena, SceneVertex, mesh.vertex_count);
    mesh.indices = ARENA_NEW(scene->arena, uint32_t, mesh.index_count);
    scene->vertex_count += mesh.vertex_count;
    scene->index_count += mesh.index_count;
    scene->meshes[scene->mesh_count] = mesh;
    return &scene->meshes[scene->mesh_count++];
}

void scene_add_weight(Scene *scene, SceneVertex *vertex, int joint, float weight) {
    const int last = MODEL_BONES_PER_VERTEX - 1;
    if (glm_min(weight, vertex->weights[last]) > 1.0f / 255) {
        scene_warn(scene, "some vertices follow more than %d bones; the weakest are left out",
                   MODEL_BONES_PER_VERTEX);
    }
    for (int i = last; i >= 0 && weight > vertex->weights[i]; i--) {
        if (i < last) {
            vertex->weights[i + 1] = vertex->weights[i];
            vertex->joints[i + 1] = vertex->joints[i];
        }
        vertex->weights[i] = weight;
        vertex->joints[i] = joint;
    }
}

Vec3 scene_triangle_facing(const SceneMesh *mesh, const uint32_t *corners) {
    Vec3 first = mesh->vertices[corners[0]].position;
    return vec3_normalize(vec3_cross(direction_to(first, mesh->vertices[corners[1]].position),
                                     direction_to(first, mesh->vertices[corners[2]].position)));
}

Placing placing_of_matrix(Mat4 matrix) {
    Vec4 translation;
    Mat4 rotation;
    Vec3 scale;
    glms_decompose(matrix, &translation, &rotation, &scale);
    bool vanished = glms_vec3_min(glms_vec3_abs(scale)) < 1e-9f;
    Quat turn = vanished ? glms_quat_identity() : glms_mat4_quat(rotation);
    return (Placing){{glms_vec3(translation), turn, scale}, matrix};
}
