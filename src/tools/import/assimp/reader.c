#include "tools/import/assimp/reader.h"

#include "engine/core/text.h"
#include "tools/import/assimp/material.h"

#include "engine/core/matrix.h"
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <string.h>

// GlobalScale turns an FBX file's centimetres into metres.
static const unsigned STEPS = aiProcess_Triangulate | aiProcess_GenSmoothNormals |
                              aiProcess_SortByPType | aiProcess_GlobalScale |
                              aiProcess_ValidateDataStructure;

static const float SHARP_EDGE_DEGREES = 50; // for a source that has no normals

// For a Half-Life model, assimp's meshes list only the bones that weigh on a vertex, which a root
// or a pelvis often does not. The whole skeleton hangs below a node of this name.
static const char HALF_LIFE_SKELETON[] = "<MDL_bones>";

typedef struct {
    Scene *scene;
    const struct aiScene *source;
    const struct aiNode **nodes; // in the scene's order
    bool *materials_read;
    bool has_sharp_pixels;
} Reader;

static Vec3 vector_of(struct aiVector3D vector) {
    return v3(vector.x, vector.y, vector.z);
}

static Mat4 matrix_of(const struct aiMatrix4x4 *matrix) {
    Mat4 rows;
    memcpy(&rows, matrix, sizeof rows);
    return glms_mat4_transpose(rows);
}

static int count_nodes(const struct aiNode *node) {
    int count = 1;
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        count += count_nodes(node->mChildren[i]);
    }
    return count;
}

static void read_node(Reader *reader, const struct aiNode *node, int parent, bool is_joint) {
    Scene *scene = reader->scene;
    int index = scene->node_count++;
    reader->nodes[index] = node;
    // A Half-Life skeleton is listed flat, and only each bone's own link tells its parent.
    for (int i = 0; i < index && is_joint; i++) {
        parent = reader->nodes[i] == node->mParent ? i : parent;
    }
    scene->nodes[index] =
        (SceneNode){text_copy(scene->arena, text_of(node->mName.data)), parent,
                    placing_of_matrix(matrix_of(&node->mTransformation)), is_joint};
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        read_node(reader, node->mChildren[i], index,
                  is_joint || strcmp(node->mName.data, HALF_LIFE_SKELETON) == 0);
    }
}

// assimp gives only a name. Of several nodes that have it, the one without a mesh is the bone, and
// the others are what it carries. -1 if there is none.
static int find_node(const Reader *reader, const struct aiString *name) {
    int found = -1;
    for (int i = 0; i < reader->scene->node_count; i++) {
        const struct aiNode *node = reader->nodes[i];
        if (strcmp(node->mName.data, name->data) == 0 &&
            (found < 0 || (reader->nodes[found]->mNumMeshes > 0 && node->mNumMeshes == 0))) {
            found = i;
        }
    }
    return found;
}

static void read_skin(const Reader *reader, const struct aiMesh *from, SceneMesh *mesh) {
    Scene *scene = reader->scene;
    SceneJoint *joints = ARENA_NEW(scene->arena, SceneJoint, from->mNumBones);
    mesh->joints = joints;
    for (unsigned i = 0; i < from->mNumBones; i++) {
        const struct aiBone *bone = from->mBones[i];
        int node = find_node(reader, &bone->mName);
        if (node < 0) {
            scene_warn(scene, "the bone \"%s\" is in no skeleton, and is left out",
                       bone->mName.data);
            continue;
        }
        scene->nodes[node].is_joint = true;
        for (unsigned k = 0; k < bone->mNumWeights; k++) {
            scene_add_weight(scene, &mesh->vertices[bone->mWeights[k].mVertexId], mesh->joint_count,
                             glm_min(bone->mWeights[k].mWeight, 1));
        }
        joints[mesh->joint_count++] = (SceneJoint){node, matrix_of(&bone->mOffsetMatrix)};
    }
}

static bool read_mesh(const Reader *reader, const struct aiMesh *from, int node) {
    Scene *scene = reader->scene;
    if (!(from->mPrimitiveTypes & aiPrimitiveType_TRIANGLE)) {
        scene_warn(scene, "its points and lines are left out");
        return true;
    }
    if (from->mNumAnimMeshes > 0) {
        scene_warn(scene, "the morph targets (shape keys) of the mesh \"%s\" are left out",
                   from->mName.data);
    }
    SceneMesh *mesh =
        scene_add_mesh(scene, (SceneMesh){node, (int)from->mMaterialIndex, (int)from->mNumVertices,
                                          3 * (int)from->mNumFaces});
    if (!mesh) {
        return false;
    }
    for (int i = 0; i < mesh->vertex_count; i++) {
        struct aiColor4D colour =
            from->mColors[0] ? from->mColors[0][i] : (struct aiColor4D){1, 1, 1, 1};
        mesh->vertices[i] =
            (SceneVertex){vector_of(from->mVertices[i]), vector_of(from->mNormals[i]),
                          .colour = v4(colour.r, colour.g, colour.b, 1)};
    }
    for (int i = 0; i < mesh->index_count; i++) {
        mesh->indices[i] = from->mFaces[i / 3].mIndices[i % 3];
    }
    assimp_read_uvs(reader->source, from, mesh);
    read_skin(reader, from, mesh);
    if (!reader->materials_read[mesh->material]) {
        reader->materials_read[mesh->material] = true;
        assimp_read_material(scene, reader->source, reader->source->mMaterials[mesh->material],
                             reader->has_sharp_pixels, &scene->materials[mesh->material]);
    }
    return true;
}

static void read_track(const Reader *reader, const struct aiNodeAnim *keys, TrackKind kind,
                       double tick_seconds, SceneClip *clip) {
    const unsigned counts[TRACK_KIND_COUNT] = {keys->mNumPositionKeys, keys->mNumRotationKeys,
                                               keys->mNumScalingKeys};
    const struct aiVectorKey *vectors =
        kind == TRACK_SCALE ? keys->mScalingKeys : keys->mPositionKeys;
    int count = (int)counts[kind];
    float *times = ARENA_NEW(reader->scene->arena, float, count);
    Vec4 *values = ARENA_NEW(reader->scene->arena, Vec4, count);
    for (int i = 0; i < count; i++) {
        if (kind == TRACK_ROTATION) {
            struct aiQuaternion turn = keys->mRotationKeys[i].mValue;
            times[i] = (float)(keys->mRotationKeys[i].mTime * tick_seconds);
            values[i] = v4(turn.x, turn.y, turn.z, turn.w);
        } else {
            times[i] = (float)(vectors[i].mTime * tick_seconds);
            values[i] = glms_vec4(vector_of(vectors[i].mValue), 0);
        }
    }
    int node = find_node(reader, &keys->mNodeName);
    if (node >= 0 && count > 0) {
        clip->tracks[clip->track_count++] = (Track){node, kind, CURVE_LINEAR, count, times, values};
    }
}

static SceneClip read_clip(const Reader *reader, const struct aiAnimation *animation) {
    Arena *arena = reader->scene->arena;
    double tick_seconds = 1 / (animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : 25);
    SceneClip clip = {text_copy(arena, text_of(animation->mName.data)),
                      (float)(animation->mDuration * tick_seconds),
                      .tracks =
                          ARENA_NEW(arena, Track, TRACK_KIND_COUNT * animation->mNumChannels)};
    for (unsigned i = 0; i < animation->mNumChannels; i++) {
        for (int kind = 0; kind < TRACK_KIND_COUNT; kind++) {
            read_track(reader, animation->mChannels[i], kind, tick_seconds, &clip);
        }
    }
    return clip;
}

static bool read_source(Reader *reader) {
    Scene *scene = reader->scene;
    const struct aiScene *source = reader->source;
    int node_count = count_nodes(source->mRootNode);
    scene->nodes = ARENA_NEW(scene->arena, SceneNode, node_count);
    reader->nodes = ARENA_NEW(scene->arena, const struct aiNode *, node_count);
    read_node(reader, source->mRootNode, -1, false);
    scene->material_count = (int)source->mNumMaterials;
    scene->materials = ARENA_NEW(scene->arena, SceneMaterial, scene->material_count);
    reader->materials_read = ARENA_NEW(scene->arena, bool, scene->material_count);
    for (int node = 0; node < node_count; node++) {
        for (unsigned i = 0; i < reader->nodes[node]->mNumMeshes; i++) {
            if (!read_mesh(reader, source->mMeshes[reader->nodes[node]->mMeshes[i]], node)) {
                return false;
            }
        }
    }
    scene->clip_count = (int)source->mNumAnimations;
    scene->clips = ARENA_NEW(scene->arena, SceneClip, scene->clip_count);
    for (int i = 0; i < scene->clip_count; i++) {
        scene->clips[i] = read_clip(reader, source->mAnimations[i]);
    }
    if (source->mNumCameras + source->mNumLights > 0) {
        scene_warn(scene, "its cameras and lights are left out");
    }
    return true;
}

// Only assimp's log says that a material, or a file of them, is missing.
static void pass_on_missing_material(const char *message, char *scene) {
    const char *what = strstr(message, "to locate material ");
    if (what) {
        what += strlen("to locate ");
        const char *aside = strstr(what, ", creating");
        int length = (int)(aside ? (size_t)(aside - what) : strcspn(what, "\n"));
        scene_warn((Scene *)scene, "cannot find the %.*s", length, what);
    }
}

static const struct aiScene *open_source(Scene *scene) {
    struct aiLogStream log = {pass_on_missing_material, (char *)scene};
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyFloat(settings, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, SHARP_EDGE_DEGREES);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    aiAttachLogStream(&log);
    const struct aiScene *source = aiImportFileExWithProperties(scene->path, STEPS, NULL, settings);
    aiDetachLogStream(&log);
    aiReleasePropertyStore(settings);
    return source;
}

// Blockbench shows every texture with sharp pixels, and signs what it exports near the top.
static bool is_from_blockbench(Bytes file) {
    static const char NAME[] = "Blockbench";
    for (size_t i = 0; i < 1024 && i + strlen(NAME) <= file.size; i++) {
        if (memcmp(file.data + i, NAME, strlen(NAME)) == 0) {
            return true;
        }
    }
    return false;
}

bool assimp_read(Scene *scene, Bytes file) {
    Reader reader = {scene, open_source(scene), .has_sharp_pixels = is_from_blockbench(file)};
    if (!reader.source) {
        return scene_fail(scene, "cannot be read as a model: %s", aiGetErrorString());
    }
    bool read = read_source(&reader);
    aiReleaseImport(reader.source);
    return read;
}
