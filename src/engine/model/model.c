#include "engine/model/model.h"

#include <string.h>

Vertex vertex_make(Vec3 position, Vec3 normal, Vec2 uv, Vec4 colour) {
    Vertex vertex = {.position = position, .uv = uv};
    for (int i = 0; i < 3; i++) {
        vertex.normal[i] = (int8_t)roundf(glm_clamp(normal.raw[i], -1, 1) * 127);
    }
    for (int i = 0; i < 4; i++) {
        vertex.colour[i] = (uint8_t)(sqrtf(glm_clamp(colour.raw[i], 0, 1)) * 255 + 0.5f);
    }
    return vertex;
}

Vec3 vertex_normal(const Vertex *vertex) {
    return vec3_normalize(v3(vertex->normal[0], vertex->normal[1], vertex->normal[2]));
}

Vec4 vertex_colour(const Vertex *vertex) {
    Vec4 colour;
    for (int i = 0; i < 4; i++) {
        colour.raw[i] = glm_pow2((float)vertex->colour[i] / 255);
    }
    return colour;
}

bool model_check_maps(const Model *model, const char *path, Error *error) {
    for (int i = 0; i < model->part_count; i++) {
        for (int kind = 0; kind < MODEL_MAP_COUNT; kind++) {
            const ModelMap *map = &model->parts[i].maps[kind];
            if (map->size > 0 && !image_check((Bytes){map->file, (size_t)map->size}, path, error)) {
                return false;
            }
        }
    }
    return true;
}

int model_find_bone(const Model *model, const char *name) {
    for (int i = 0; i < model->bone_count; i++) {
        if (strcmp(model->bones[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

int model_find_clip(const Model *model, const char *name) {
    for (int i = 0; i < model->clip_count; i++) {
        if (strcmp(model->clips[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

Sphere model_bounds(const Model *model) {
    Vec3 low = model->vertices[0].position;
    Vec3 high = low;
    for (int i = 0; i < model->vertex_count; i++) {
        low = glms_vec3_minv(low, model->vertices[i].position);
        high = glms_vec3_maxv(high, model->vertices[i].position);
    }
    Sphere bounds = {glms_vec3_center(low, high), 0};
    for (int i = 0; i < model->vertex_count; i++) {
        float distance = vec3_distance(bounds.centre, model->vertices[i].position);
        bounds.radius = glm_max(bounds.radius, distance);
    }
    return bounds;
}
