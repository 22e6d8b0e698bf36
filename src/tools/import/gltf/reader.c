#include "tools/import/gltf/reader.h"

#include "engine/core/text.h"
#include "tools/import/gltf/animation.h"
#include "tools/import/gltf/mesh.h"

#include "engine/core/matrix.h"
#include <string.h>

static const char *const UNDERSTOOD[] = {
    "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness", "KHR_materials_unlit",
    "KHR_mesh_quantization", "KHR_texture_transform"};

static Placing placing_of(const json_t *node) {
    if (json_object_get(node, "matrix")) {
        float numbers[16] = {0};
        Mat4 matrix;
        gltf_numbers(node, "matrix", numbers, 16);
        memcpy(&matrix, numbers, sizeof matrix);
        return placing_of_matrix(matrix);
    }
    Transform transform = {.rotation = glms_quat_identity(), .scale = v3(1, 1, 1)};
    gltf_numbers(node, "translation", transform.translation.raw, 3);
    gltf_numbers(node, "rotation", transform.rotation.raw, 4);
    gltf_numbers(node, "scale", transform.scale.raw, 3);
    transform.rotation = glms_quat_normalize(transform.rotation);
    return (Placing){transform, transform_matrix(transform)};
}

// Of each of the file's nodes; -1 for none.
static int *find_parents(Gltf *gltf, const json_t *nodes, int count) {
    int *parents = ARENA_NEW(gltf->scene->arena, int, count);
    for (int i = 0; i < count; i++) {
        parents[i] = gltf->node_index[i] = -1;
    }
    for (int i = 0; i < count; i++) {
        const json_t *children = json_object_get(json_array_get(nodes, (size_t)i), "children");
        for (size_t k = 0; k < json_array_size(children); k++) {
            int child = gltf_index(gltf, "nodes", json_array_get(children, k));
            if (child >= 0 && parents[child] >= 0) {
                scene_fail(gltf->scene, "node %d has two parents; export it again", child);
            } else if (child >= 0) {
                parents[child] = i;
            }
        }
    }
    return parents;
}

// Each node comes after its parent, which a file need not see to.
static bool read_nodes(Gltf *gltf) {
    Scene *scene = gltf->scene;
    const json_t *nodes = json_object_get(gltf->root, "nodes");
    int count = gltf_count(gltf, "nodes");
    gltf->node_index = ARENA_NEW(scene->arena, int, count);
    scene->nodes = ARENA_NEW(scene->arena, SceneNode, count);
    const int *parents = find_parents(gltf, nodes, count);
    int *waiting = ARENA_NEW(scene->arena, int, count);
    for (int i = 0; i < count; i++) {
        int depth = 0;
        for (int node = i; node >= 0 && gltf->node_index[node] < 0; node = parents[node]) {
            if (depth == count) {
                return scene_fail(scene, "node %d is its own ancestor; export it again", node);
            }
            waiting[depth++] = node;
        }
        while (depth > 0) {
            int node = waiting[--depth];
            const json_t *json = json_array_get(nodes, (size_t)node);
            const char *name = gltf_string(json, "name");
            gltf->node_index[node] = scene->node_count;
            scene->nodes[scene->node_count++] = (SceneNode){
                name[0] ? name : text_copy(scene->arena, text_of(path_format("node%d", node).text)),
                parents[node] < 0 ? -1 : gltf->node_index[parents[node]], placing_of(json)};
        }
    }
    return !gltf_failed(gltf);
}

// Those of the scene that the file names, or of its first. A file without scenes shows all.
static const bool *find_shown(Gltf *gltf) {
    const Scene *scene = gltf->scene;
    const json_t *chosen = gltf_item(gltf, "scenes", json_object_get(gltf->root, "scene"));
    chosen = chosen ? chosen : json_array_get(json_object_get(gltf->root, "scenes"), 0);
    const json_t *roots = json_object_get(chosen, "nodes");
    bool *shown = ARENA_NEW(scene->arena, bool, scene->node_count);
    for (size_t i = 0; i < json_array_size(roots); i++) {
        int root = gltf_index(gltf, "nodes", json_array_get(roots, i));
        if (root >= 0) {
            shown[gltf->node_index[root]] = true;
        }
    }
    for (int i = 0; i < scene->node_count; i++) {
        shown[i] |= !chosen || (scene->nodes[i].parent >= 0 && shown[scene->nodes[i].parent]);
    }
    return shown;
}

static bool is_required(const Gltf *gltf, const char *extension) {
    const json_t *names = json_object_get(gltf->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (name && strcmp(name, extension) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_understood(const char *extension) {
    for (int i = 0; i < COUNT_OF(UNDERSTOOD); i++) {
        if (strcmp(extension, UNDERSTOOD[i]) == 0) {
            return true;
        }
    }
    return false;
}

// Without one that is about materials, textures or lights, the shape is still right.
static bool check_extensions(const Gltf *gltf, const char *list) {
    const json_t *names = json_object_get(gltf->root, list);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name || is_understood(name)) {
            continue;
        }
        bool is_about_looks =
            strstr(name, "_materials_") || strstr(name, "_texture_") || strstr(name, "_lights_");
        if (is_required(gltf, name) && !is_about_looks) {
            return scene_fail(gltf->scene,
                              "needs the extension %s, which cannot be read; export it without",
                              name);
        }
        scene_warn(gltf->scene, "what the extension %s adds is left out", name);
    }
    return true;
}

static bool looks_like_gltf_2(Bytes file) {
    if (file.size > 4 && memcmp(file.data, "glTF", 4) == 0) {
        return file.data[4] != 1;
    }
    const char *text = text_of_file(file).start;
    return text[strspn(text, " \t\r\n")] == '{';
}

GltfOutcome gltf_read(Scene *scene, Bytes file) {
    Gltf gltf;
    if (!looks_like_gltf_2(file)) {
        return GLTF_FOR_ASSIMP;
    }
    if (!gltf_open(&gltf, scene, file)) {
        return GLTF_FAILED;
    }
    if (gltf_string(json_object_get(gltf.root, "asset"), "version")[0] != '2') {
        return GLTF_FOR_ASSIMP;
    }
    if (is_required(&gltf, "KHR_draco_mesh_compression")) {
        scene_warn(scene, "is compressed with Draco, so its samplers, curves and metal maps are "
                          "left out; export it without compression");
        return GLTF_FOR_ASSIMP;
    }
    if (check_extensions(&gltf, "extensionsRequired") &&
        check_extensions(&gltf, "extensionsUsed") && read_nodes(&gltf)) {
        gltf_read_meshes(&gltf, find_shown(&gltf));
        gltf_read_animations(&gltf);
    }
    if (gltf_count(&gltf, "cameras") > 0) {
        scene_warn(scene, "its cameras are left out");
    }
    return gltf_failed(&gltf) ? GLTF_FAILED : GLTF_READ;
}
