#include "tools/import/import.h"

#include "engine/core/text.h"
#include "tools/import/adjust.h"
#include "tools/import/source.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <stdio.h>
#include <string.h>

static const unsigned STEPS = aiProcess_Triangulate | aiProcess_GenSmoothNormals |
                              aiProcess_SortByPType | aiProcess_FlipUVs |
                              aiProcess_ValidateDataStructure;

static const float SHARP_EDGE_DEGREES = 50; // for a source that has no normals

static Vec3 vector_of(struct aiVector3D vector) {
    return v3(vector.x, vector.y, vector.z);
}

static const struct aiMesh *triangle_mesh(const Source *source, const struct aiNode *node,
                                          unsigned index) {
    const struct aiMesh *mesh = source->scene->mMeshes[node->mMeshes[index]];
    return mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE ? mesh : NULL;
}

static void count_meshes(const Source *source, const struct aiNode *node, Model *totals) {
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const struct aiMesh *mesh = triangle_mesh(source, node, i);
        if (mesh) {
            totals->vertex_count += (int)mesh->mNumVertices;
            totals->index_count += 3 * (int)mesh->mNumFaces;
        }
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        count_meshes(source, node->mChildren[i], totals);
    }
}

// Keeps a vertex's strongest bones, the strongest first.
static void add_weight(Vertex *vertex, int bone, float share) {
    uint8_t weight = (uint8_t)roundf(glm_clamp(share, 0, 1) * 255);
    for (int i = MODEL_BONES_PER_VERTEX - 1; i >= 0 && weight > vertex->weights[i]; i--) {
        if (i + 1 < MODEL_BONES_PER_VERTEX) {
            vertex->weights[i + 1] = vertex->weights[i];
            vertex->bones[i + 1] = vertex->bones[i];
        }
        vertex->weights[i] = weight;
        vertex->bones[i] = (uint8_t)bone;
    }
}

static void normalise_weights(Vertex *vertex) {
    int total = 0;
    for (int i = 0; i < MODEL_BONES_PER_VERTEX; i++) {
        total += vertex->weights[i];
    }
    int left = 255;
    for (int i = MODEL_BONES_PER_VERTEX - 1; i >= 0 && total > 0; i--) {
        vertex->weights[i] = (uint8_t)(i == 0 ? left : vertex->weights[i] * 255 / total);
        left -= vertex->weights[i];
    }
}

static void bind_vertices(const Source *source, const struct aiNode *node,
                          const struct aiMesh *mesh, Vertex *vertices) {
    Mat4 to_mesh = glms_mat4_inv(source_node_matrix(node, NULL, 0));
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *from = mesh->mBones[i];
        char name[MODEL_MAX_NAME];
        snprintf(name, sizeof name, "%.*s", MODEL_MAX_NAME - 1, from->mName.data);
        int bone = model_find_bone(source->model, name);
        if (bone < 0) {
            continue;
        }
        source->model->bones[bone].inverse_bind =
            mat4_mul(source_matrix(&from->mOffsetMatrix), to_mesh);
        for (unsigned k = 0; k < from->mNumWeights; k++) {
            add_weight(&vertices[from->mWeights[k].mVertexId], bone, from->mWeights[k].mWeight);
        }
    }
    int carrier = mesh->mNumBones == 0 ? source_bone_above(source, node) : -1;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        if (carrier >= 0) {
            add_weight(&vertices[i], carrier, 1);
        }
        normalise_weights(&vertices[i]);
    }
}

static void append_mesh(const Source *source, const struct aiNode *node,
                        const struct aiMesh *mesh) {
    Model *model = source->model;
    Mat4 matrix = source_node_matrix(node, NULL, 0);
    Mat4 normal_matrix = glms_mat4_transpose(glms_mat4_inv(matrix));
    Vertex *vertices = &model->vertices[model->vertex_count];
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        Vec3 normal = glms_mat4_mulv3(normal_matrix, vector_of(mesh->mNormals[i]), 0);
        Vec3 uv = mesh->mTextureCoords[0] ? vector_of(mesh->mTextureCoords[0][i]) : v3(0, 0, 0);
        struct aiColor4D colour =
            mesh->mColors[0] ? mesh->mColors[0][i] : (struct aiColor4D){1, 1, 1, 1};
        vertices[i] = vertex_make(transform_point(matrix, vector_of(mesh->mVertices[i])),
                                  glms_vec3_isvalid(normal) ? vec3_normalize(normal) : v3(0, 1, 0),
                                  v2(uv.x, uv.y), v4(colour.r, colour.g, colour.b, 1));
    }
    bind_vertices(source, node, mesh, vertices);

    bool mirrored = glms_mat4_det(matrix) < 0;
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        for (int corner = 0; corner < 3; corner++) {
            unsigned index = mesh->mFaces[i].mIndices[mirrored ? 2 - corner : corner];
            model->indices[model->index_count++] = (uint32_t)model->vertex_count + index;
        }
    }
    model->vertex_count += (int)mesh->mNumVertices;
}

static void append_meshes_of(const Source *source, const struct aiNode *node, unsigned material) {
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const struct aiMesh *mesh = triangle_mesh(source, node, i);
        if (mesh && mesh->mMaterialIndex == material) {
            append_mesh(source, node, mesh);
        }
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        append_meshes_of(source, node->mChildren[i], material);
    }
}

static bool read_meshes(const Source *source, Error *error) {
    const struct aiScene *scene = source->scene;
    Model *model = source->model;
    Model totals = {0};
    count_meshes(source, scene->mRootNode, &totals);
    if (totals.index_count == 0) {
        return error_set(error, "%s: holds no triangles; export a mesh", source->path);
    }
    model->vertices = ARENA_NEW(source->arena, Vertex, totals.vertex_count);
    model->indices = ARENA_NEW(source->arena, uint32_t, totals.index_count);
    model->parts = ARENA_NEW(source->arena, ModelPart, scene->mNumMaterials);
    for (unsigned material = 0; material < scene->mNumMaterials; material++) {
        int first = model->index_count;
        append_meshes_of(source, scene->mRootNode, material);
        if (model->index_count > first) {
            ModelPart *part = &model->parts[model->part_count++];
            *part = (ModelPart){.first_index = first, .index_count = model->index_count - first};
            source_read_material(source, scene->mMaterials[material], part);
        }
    }
    return true;
}

// A skin may be bound lying down, or far from where its skeleton rests. The game measures a model
// by its vertices, so they are taken to where the first bone rests.
static void bind_at_rest(Model *model) {
    Pose pose;
    pose_compute(&pose, model, &(Animator){.current.clip = -1});
    Mat4 to_rest = pose.skin[0];
    float astray = 0;
    for (int column = 0; column < 4; column++) {
        astray += glms_vec4_distance(to_rest.col[column], glms_mat4_identity().col[column]);
    }
    if (astray > 0.01f && glms_mat4_det(to_rest) > 0) {
        model_move_skin(model, to_rest);
    }
}

// Only assimp's log says that a material, or a file of them, is missing.
// NOLINTNEXTLINE(readability-non-const-parameter)
static void pass_on_missing_material(const char *message, char *path) {
    const char *what = strstr(message, "to locate material ");
    if (what) {
        what += strlen("to locate ");
        const char *aside = strstr(what, ", creating");
        int length = (int)(aside ? (size_t)(aside - what) : strcspn(what, "\n"));
        fprintf(stderr, "clew-import: warning: %s: cannot find the %.*s\n", path, length, what);
    }
}

static const struct aiScene *read_scene(const char *path) {
    struct aiLogStream log = {pass_on_missing_material, (char *)path};
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyFloat(settings, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, SHARP_EDGE_DEGREES);
    aiAttachLogStream(&log);
    const struct aiScene *scene = aiImportFileExWithProperties(path, STEPS, NULL, settings);
    aiDetachLogStream(&log);
    aiReleasePropertyStore(settings);
    return scene;
}

bool import_model(Model *model, Arena *arena, const char *path, Error *error) {
    const char *ending = strrchr(path, '.');
    if (ending && text_is(text_of(ending), ".clm")) {
        return model_load(model, arena, path, error);
    }
    *model = (Model){0};
    Source source = {path, read_scene(path), arena, model, {0}};
    if (!source.scene) {
        return error_set(error, "%s: cannot be read as a model: %s", path, aiGetErrorString());
    }
    bool read = source_read_skeleton(&source, error) && read_meshes(&source, error) &&
                source_read_clips(&source, error);
    aiReleaseImport(source.scene);
    if (read && model->bone_count > 0) {
        bind_at_rest(model);
    }
    return read;
}
