#include "tools/import/gltf/mesh.h"

#include "tools/import/gltf/accessor.h"
#include "tools/import/gltf/material.h"

#include "engine/core/matrix.h"
#include <string.h>

enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN };

// One primitive of a node's mesh, while it is being read.
typedef struct {
    Gltf *gltf;
    Arena scratch;
    const json_t *node, *mesh, *json;
    int row_count; // in each of its attributes
    int *rows;     // the one that each vertex comes from
} Primitive;

static Table attribute_in(Primitive *primitive, const json_t *attributes, const char *name,
                          int least, int most) {
    Table table = gltf_table(primitive->gltf, &primitive->scratch,
                             json_object_get(attributes, name), least, most);
    if (table.values && table.count < primitive->row_count) {
        scene_fail(primitive->gltf->scene,
                   "a mesh's %s is too short for its vertices; export it again", name);
    }
    return table;
}

// With any morph targets mixed in, as far as they are set at rest.
static Table attribute(Primitive *primitive, const char *name, int least, int most) {
    Table table =
        attribute_in(primitive, json_object_get(primitive->json, "attributes"), name, least, most);
    const json_t *targets = json_object_get(primitive->json, "targets");
    int count = (int)json_array_size(targets);
    float *weights = ARENA_NEW(&primitive->scratch, float, count);
    gltf_numbers(primitive->mesh, "weights", weights, count);
    gltf_numbers(primitive->node, "weights", weights, count);
    for (int target = 0; target < count; target++) {
        Table change = weights[target] == 0
                           ? (Table){0}
                           : attribute_in(primitive, json_array_get(targets, (size_t)target), name,
                                          least, most);
        for (int i = 0; i < table.count * table.width; i++) {
            table.values[i] +=
                weights[target] *
                table_row(change, i / table.width, v4(0, 0, 0, 0)).raw[i % table.width];
        }
    }
    return table;
}

// The rows at the corners of its triangles, three to each.
static int *read_corners(Primitive *primitive, int mode, int *count) {
    Table indices = gltf_table(primitive->gltf, &primitive->scratch,
                               json_object_get(primitive->json, "indices"), 1, 1);
    int listed = indices.values ? indices.count : primitive->row_count;
    *count = 3 * (mode == TRIANGLES ? listed / 3 : int_max(listed - 2, 0));
    int *corners = ARENA_NEW(&primitive->scratch, int, *count);
    for (int i = 0; i < *count; i++) {
        int triangle = i / 3;
        int corner = i % 3;
        int place = i;
        if (mode == TRIANGLE_STRIP) { // every other one is listed the wrong way round
            place = triangle + (triangle % 2 == 1 && corner > 0 ? 3 - corner : corner);
        } else if (mode == TRIANGLE_FAN) {
            place = corner == 2 ? 0 : triangle + 1 + corner;
        }
        float row = indices.values ? indices.values[place] : (float)place;
        if (row < 0 || row >= (float)primitive->row_count) {
            scene_fail(primitive->gltf->scene,
                       "a triangle names a vertex that is not there; export it again");
            break;
        }
        corners[i] = (int)row;
    }
    return corners;
}

// Gives each row that is used a vertex, or with `flat` each corner. Turns the corners into indices
// of those vertices, and gives how many there are.
static int choose_vertices(Primitive *primitive, int *corners, int count, bool flat) {
    primitive->rows = ARENA_NEW(&primitive->scratch, int, count);
    int *vertex_after = ARENA_NEW(&primitive->scratch, int, primitive->row_count); // 0 for none
    int vertex_count = 0;
    for (int i = 0; i < count; i++) {
        int row = corners[i];
        if (flat || vertex_after[row] == 0) {
            primitive->rows[vertex_count] = row;
            vertex_after[row] = ++vertex_count;
        }
        corners[i] = vertex_after[row] - 1;
    }
    return vertex_count;
}

// A vertex without a normal takes that of a triangle which it is in.
static void fill_normals(SceneMesh *mesh) {
    for (const uint32_t *corners = mesh->indices; corners < mesh->indices + mesh->index_count;
         corners += 3) {
        Vec3 facing = scene_triangle_facing(mesh, corners);
        for (int i = 0; i < 3; i++) {
            Vec3 *normal = &mesh->vertices[corners[i]].normal;
            *normal = vec3_norm(*normal) > 0 ? *normal : facing;
        }
    }
}

static void read_uvs(Primitive *primitive, SceneMesh *mesh, const json_t *material) {
    Scene *scene = primitive->gltf->scene;
    for (int kind = 0; kind < MODEL_MAP_COUNT; kind++) {
        bool has_map = scene->materials[mesh->material].part.maps[kind].size > 0;
        UvRule rule = gltf_uv_rule(material, kind);
        Table uvs = has_map ? attribute(primitive, path_format("TEXCOORD_%d", rule.set).text, 2, 2)
                            : (Table){0};
        if (has_map && !uvs.values) {
            scene_warn(scene,
                       "the mesh \"%s\" lacks the UV set %d, so a texture shows as one colour",
                       gltf_string(primitive->mesh, "name"), rule.set);
        }
        for (int i = 0; i < mesh->vertex_count && uvs.values; i++) {
            Vec4 uv = table_row(uvs, primitive->rows[i], v4(0, 0, 0, 0));
            mesh->vertices[i].uvs[kind] = uv_rule_apply(rule, v2(uv.x, uv.y));
        }
    }
}

// Each set has four joints and their weights. Gives whether there was such a set.
static bool read_weights(Primitive *primitive, SceneMesh *mesh, int set) {
    Scene *scene = primitive->gltf->scene;
    Table joints = attribute(primitive, path_format("JOINTS_%d", set).text, 4, 4);
    Table weights = attribute(primitive, path_format("WEIGHTS_%d", set).text, 4, 4);
    if (!joints.values || !weights.values || gltf_failed(primitive->gltf)) {
        return false;
    }
    for (int i = 0; i < 4 * mesh->vertex_count; i++) {
        int place = 4 * primitive->rows[i / 4] + i % 4;
        float joint = weights.values[place] > 0 ? joints.values[place] : 0;
        if (joint < 0 || joint >= (float)mesh->joint_count) {
            return scene_fail(scene,
                              "a vertex follows a joint that its skin lacks; export it again");
        }
        scene_add_weight(scene, &mesh->vertices[i / 4], (int)joint,
                         glm_min(weights.values[place], 1));
    }
    return true;
}

// The last of the scene's materials is for meshes that name none.
static int use_material(Gltf *gltf, const json_t *index, bool *is_read) {
    int material = index ? gltf_index(gltf, "materials", index) : gltf->scene->material_count - 1;
    if (material >= 0 && !is_read[material]) {
        is_read[material] = true;
        gltf_read_material(gltf, gltf_item(gltf, "materials", index),
                           &gltf->scene->materials[material]);
    }
    return material;
}

// `shared` has what all the node's primitives have in common.
static void read_primitive(Primitive *primitive, SceneMesh shared, bool *materials_read) {
    Gltf *gltf = primitive->gltf;
    int mode = gltf_whole(primitive->json, "mode", TRIANGLES);
    if (mode < TRIANGLES || mode > TRIANGLE_FAN) {
        scene_warn(gltf->scene, "its points and lines are left out");
        return;
    }
    Table positions = attribute(primitive, "POSITION", 3, 3);
    primitive->row_count = positions.count;
    int *corners = positions.values ? read_corners(primitive, mode, &shared.index_count) : NULL;
    if (shared.index_count == 0) {
        return;
    }
    Table normals = attribute(primitive, "NORMAL", 3, 3);
    Table colours = attribute(primitive, "COLOR_0", 3, 4);
    const json_t *material = json_object_get(primitive->json, "material");
    shared.material = use_material(gltf, material, materials_read);
    if (gltf_failed(gltf)) {
        return;
    }
    shared.vertex_count = choose_vertices(primitive, corners, shared.index_count, !normals.values);
    SceneMesh *mesh = scene_add_mesh(gltf->scene, shared);
    if (!mesh) {
        return;
    }
    memcpy(mesh->indices, corners, (size_t)mesh->index_count * sizeof *corners);
    for (int i = 0; i < mesh->vertex_count; i++) {
        int row = primitive->rows[i];
        mesh->vertices[i] = (SceneVertex){glms_vec3(table_row(positions, row, v4(0, 0, 0, 0))),
                                          glms_vec3(table_row(normals, row, v4(0, 0, 0, 0))),
                                          .colour = table_row(colours, row, v4(1, 1, 1, 1))};
    }
    fill_normals(mesh);
    read_uvs(primitive, mesh, gltf_item(gltf, "materials", material));
    int sets = 0;
    while (mesh->joint_count > 0 && read_weights(primitive, mesh, sets)) {
        sets++;
    }
    mesh->joint_count = sets > 0 ? mesh->joint_count : 0;
}

// A joint without an inverse bind matrix has the identity.
static void read_skin(Gltf *gltf, const json_t *skin, SceneMesh *mesh) {
    Scene *scene = gltf->scene;
    const json_t *nodes = json_object_get(skin, "joints");
    Table matrices =
        gltf_table(gltf, scene->arena, json_object_get(skin, "inverseBindMatrices"), 16, 16);
    mesh->joint_count = (int)json_array_size(nodes);
    SceneJoint *joints = ARENA_NEW(scene->arena, SceneJoint, mesh->joint_count);
    for (int i = 0; i < mesh->joint_count; i++) {
        int node = gltf_index(gltf, "nodes", json_array_get(nodes, (size_t)i));
        joints[i] = (SceneJoint){node < 0 ? 0 : gltf->node_index[node], glms_mat4_identity()};
        scene->nodes[joints[i].node].is_joint = true;
        if (i < matrices.count) {
            memcpy(&joints[i].inverse_bind, &matrices.values[16 * i], sizeof(Mat4));
        }
    }
    mesh->joints = joints;
}

void gltf_read_meshes(Gltf *gltf, const bool *shown) {
    Scene *scene = gltf->scene;
    scene->material_count = gltf_count(gltf, "materials") + 1;
    scene->materials = ARENA_NEW(scene->arena, SceneMaterial, scene->material_count);
    bool *materials_read = ARENA_NEW(scene->arena, bool, scene->material_count);
    for (int i = 0; i < scene->node_count && !gltf_failed(gltf); i++) {
        const json_t *node = json_array_get(json_object_get(gltf->root, "nodes"), (size_t)i);
        SceneMesh shared = {gltf->node_index[i]};
        const json_t *mesh = gltf_item(gltf, "meshes", json_object_get(node, "mesh"));
        if (mesh && !shown[shared.node]) {
            scene_warn(scene, "meshes outside its main scene are left out");
        } else if (mesh) {
            read_skin(gltf, gltf_item(gltf, "skins", json_object_get(node, "skin")), &shared);
            const json_t *primitives = json_object_get(mesh, "primitives");
            for (size_t k = 0; k < json_array_size(primitives); k++) {
                Primitive primitive = {gltf, {0}, node, mesh, json_array_get(primitives, k)};
                read_primitive(&primitive, shared, materials_read);
                arena_release(&primitive.scratch);
            }
            if (json_object_get(json_array_get(primitives, 0), "targets")) {
                scene_warn(scene,
                           "the morph targets (shape keys) of the mesh \"%s\" are left out; it "
                           "keeps the shape that it has at rest",
                           gltf_string(mesh, "name"));
            }
        }
    }
}
