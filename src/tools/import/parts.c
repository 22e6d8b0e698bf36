#include "tools/import/parts.h"
#include "engine/core/matrix.h"

// This needs no inverse, so it also serves a mesh that has been squashed flat.
static Vec3 transform_normal(Mat4 matrix, Vec3 normal, bool mirrored) {
    Vec3 sum = v3(0, 0, 0);
    for (int axis = 0; axis < 3; axis++) {
        Vec3 across = vec3_cross(glms_vec3(matrix.col[(axis + 1) % 3]),
                                 glms_vec3(matrix.col[(axis + 2) % 3]));
        sum = vec3_along(sum, across, mirrored ? -normal.raw[axis] : normal.raw[axis]);
    }
    sum = glms_vec3_divs(sum, vec3_norm(sum));
    return glms_vec3_isvalid(sum) ? sum : v3(0, 1, 0);
}

// The strongest takes what rounding leaves over, so that they come to 255.
static void set_weights(Vertex *vertex, const SceneVertex *source, const Binding *binding) {
    if (binding->carrier >= 0) {
        vertex->bones[0] = (uint8_t)binding->carrier;
        vertex->weights[0] = 255;
    }
    float total = 0;
    for (int i = 0; i < MODEL_BONES_PER_VERTEX; i++) {
        total += source->weights[i];
    }
    int left = 255;
    for (int i = MODEL_BONES_PER_VERTEX - 1; i >= 0 && total > 0; i--) {
        vertex->weights[i] =
            (uint8_t)(i == 0 ? left : (int)roundf(source->weights[i] / total * 255));
        vertex->bones[i] =
            (uint8_t)(vertex->weights[i] > 0 ? binding->bones[source->joints[i]] : 0);
        left -= vertex->weights[i];
    }
}

// Blender 3 writes a mirrored skin with its corners in the wrong order. With two sides that still
// shows, but is lit from behind.
static bool is_inside_out(const SceneMesh *mesh, const uint32_t *corners) {
    Vec3 facing = scene_triangle_facing(mesh, corners);
    for (int i = 0; i < 3; i++) {
        if (vec3_dot(facing, mesh->vertices[corners[i]].normal) > -0.5f) {
            return false;
        }
    }
    return true;
}

// Gives whether any of its vertices can be seen through.
static bool append_mesh(Model *model, const SceneMesh *mesh, const Binding *binding,
                        const SceneMaterial *material) {
    bool mirrored = glms_mat4_det(binding->placement) < 0;
    for (const uint32_t *corners = mesh->indices; corners < mesh->indices + mesh->index_count;
         corners += 3) {
        bool reversed = mirrored != (material->part.double_sided && is_inside_out(mesh, corners));
        for (int i = 0; i < 3; i++) {
            model->indices[model->index_count++] =
                (uint32_t)model->vertex_count + corners[reversed ? 2 - i : i];
        }
    }
    bool has_alpha = false;
    for (const SceneVertex *source = mesh->vertices; source < mesh->vertices + mesh->vertex_count;
         source++) {
        Vec4 colour = source->colour;
        colour.w = material->part.alpha == ALPHA_OPAQUE ? 1 : colour.w * material->opacity;
        Vertex *vertex = &model->vertices[model->vertex_count];
        *vertex = vertex_make(transform_point(binding->placement, source->position),
                              transform_normal(binding->placement, source->normal, mirrored),
                              source->uvs[MODEL_MAP_COLOUR], colour);
        set_weights(vertex, source, binding);
        model->map_uvs[model->vertex_count++] =
            (MapUvs){source->uvs[MODEL_MAP_EMISSIVE], source->uvs[MODEL_MAP_SURFACE]};
        has_alpha |= vertex->colour[3] < 255;
    }
    return has_alpha;
}

void parts_build(const Scene *scene, const Skeleton *skeleton, Model *model) {
    model->vertices = ARENA_NEW(scene->arena, Vertex, scene->vertex_count);
    model->map_uvs = ARENA_NEW(scene->arena, MapUvs, scene->vertex_count);
    model->indices = ARENA_NEW(scene->arena, uint32_t, scene->index_count);
    model->parts = ARENA_NEW(scene->arena, ModelPart, scene->material_count);
    bool needs_map_uvs = false;
    for (int index = 0; index < scene->material_count; index++) {
        const SceneMaterial *material = &scene->materials[index];
        ModelPart part = material->part;
        part.first_index = model->index_count;
        bool has_alpha = material->map_has_alpha;
        for (int i = 0; i < scene->mesh_count; i++) {
            if (scene->meshes[i].material == index) {
                has_alpha |=
                    append_mesh(model, &scene->meshes[i], &skeleton->bindings[i], material);
            }
        }
        part.index_count = model->index_count - part.first_index;
        part.alpha =
            has_alpha || part.cutoff > 1 ? part.alpha : ALPHA_OPAQUE; // which is quicker to draw
        part.keeps_seams = part.maps[MODEL_MAP_COLOUR].size > 0;
        if (part.index_count > 0) {
            model->parts[model->part_count++] = part;
            needs_map_uvs |=
                part.maps[MODEL_MAP_EMISSIVE].size > 0 || part.maps[MODEL_MAP_SURFACE].size > 0;
        }
    }
    model->map_uvs = needs_map_uvs ? model->map_uvs : NULL;
}
