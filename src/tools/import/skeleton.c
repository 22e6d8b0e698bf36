// Bones, and their clips sampled at a steady rate.
#include "tools/import/source.h"

#include <stdio.h>
#include <string.h>

static const float FRAMES_PER_SECOND = 30;
static const float LONGEST_CLIP_SECONDS = 600;

Mat4 source_matrix(const struct aiMatrix4x4 *matrix) {
    Mat4 rows;
    memcpy(&rows, matrix, sizeof rows);
    return glms_mat4_transpose(rows);
}

static double ticks_per_second(const struct aiAnimation *animation) {
    return animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : 25;
}

static float share_between(double from, double to, double tick) {
    return to > from ? ramp((float)from, (float)to, (float)tick) : 0;
}

static Vec3 vector_at(const struct aiVectorKey *keys, unsigned count, double tick) {
    const struct aiVectorKey *to = keys;
    while (to < keys + count - 1 && to->mTime < tick) {
        to++;
    }
    const struct aiVectorKey *from = to > keys ? to - 1 : to;
    return vec3_lerp(v3(from->mValue.x, from->mValue.y, from->mValue.z),
                     v3(to->mValue.x, to->mValue.y, to->mValue.z),
                     share_between(from->mTime, to->mTime, tick));
}

static Quat quat_of(struct aiQuaternion value) {
    return glms_quat_init(value.x, value.y, value.z, value.w);
}

static Quat rotation_at(const struct aiQuatKey *keys, unsigned count, double tick) {
    const struct aiQuatKey *to = keys;
    while (to < keys + count - 1 && to->mTime < tick) {
        to++;
    }
    const struct aiQuatKey *from = to > keys ? to - 1 : to;
    return glms_quat_nlerp(quat_of(from->mValue), quat_of(to->mValue),
                           share_between(from->mTime, to->mTime, tick));
}

static Mat4 local_matrix(const struct aiNode *node, const struct aiAnimation *animation,
                         float seconds) {
    for (unsigned i = 0; animation && i < animation->mNumChannels; i++) {
        const struct aiNodeAnim *keys = animation->mChannels[i];
        if (strcmp(keys->mNodeName.data, node->mName.data) == 0 && keys->mNumPositionKeys &&
            keys->mNumRotationKeys && keys->mNumScalingKeys) {
            double tick = (double)seconds * ticks_per_second(animation);
            Mat4 matrix =
                glms_translate_make(vector_at(keys->mPositionKeys, keys->mNumPositionKeys, tick));
            matrix = glms_quat_rotate(
                matrix, rotation_at(keys->mRotationKeys, keys->mNumRotationKeys, tick));
            return glms_scale(matrix, vector_at(keys->mScalingKeys, keys->mNumScalingKeys, tick));
        }
    }
    return source_matrix(&node->mTransformation);
}

// From `node` to its `ancestor`, or to the scene if that is NULL.
static Mat4 matrix_below(const struct aiNode *node, const struct aiNode *ancestor,
                         const struct aiAnimation *animation, float seconds) {
    Mat4 matrix = glms_mat4_identity();
    for (; node != ancestor; node = node->mParent) {
        matrix = mat4_mul(local_matrix(node, animation, seconds), matrix);
    }
    return matrix;
}

Mat4 source_node_matrix(const struct aiNode *node, const struct aiAnimation *animation,
                        float seconds) {
    return matrix_below(node, NULL, animation, seconds);
}

// Nodes between a bone and its parent bone are folded into the bone.
static Transform bone_transform(const Source *source, int bone, const struct aiAnimation *animation,
                                float seconds) {
    int parent = source->model->bones[bone].parent;
    Mat4 matrix = matrix_below(source->bone_nodes[bone],
                               parent < 0 ? NULL : source->bone_nodes[parent], animation, seconds);
    Vec4 translation;
    Mat4 rotation;
    Vec3 scale;
    glms_decompose(matrix, &translation, &rotation, &scale);
    bool vanished = glms_vec3_min(glms_vec3_abs(scale)) < 1e-6f;
    return (Transform){glms_vec3(translation),
                       vanished ? glms_quat_identity() : glms_mat4_quat(rotation), scale};
}

int source_bone_above(const Source *source, const struct aiNode *node) {
    for (; node; node = node->mParent) {
        for (int i = 0; i < source->model->bone_count; i++) {
            if (source->bone_nodes[i] == node) {
                return i;
            }
        }
    }
    return -1;
}

static bool moves_vertices(const struct aiScene *scene, const struct aiNode *node) {
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        for (unsigned k = 0; k < scene->mMeshes[i]->mNumBones; k++) {
            if (strcmp(scene->mMeshes[i]->mBones[k]->mName.data, node->mName.data) == 0) {
                return true;
            }
        }
    }
    return false;
}

// A model of rigid parts has no skin: its clips move the nodes that hold the parts.
static bool moves_rigid_parts(const struct aiScene *scene, const struct aiNode *node) {
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        if (scene->mMeshes[i]->mNumBones > 0) {
            return false;
        }
    }
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        for (unsigned k = 0; k < scene->mAnimations[i]->mNumChannels; k++) {
            if (strcmp(scene->mAnimations[i]->mChannels[k]->mNodeName.data, node->mName.data) ==
                0) {
                return true;
            }
        }
    }
    return false;
}

static void copy_name(char name[MODEL_MAX_NAME], const struct aiString *from) {
    snprintf(name, MODEL_MAX_NAME, "%.*s", MODEL_MAX_NAME - 1, from->data);
}

// For a Half-Life model, assimp's meshes list only the bones that weigh on a vertex, which a root
// or a pelvis often does not. The whole skeleton hangs below a node of this name.
static const char HALF_LIFE_SKELETON[] = "<MDL_bones>";

static bool collect_bones(Source *source, const struct aiNode *node, bool in_skeleton) {
    Model *model = source->model;
    bool holds_bones = in_skeleton || strcmp(node->mName.data, HALF_LIFE_SKELETON) == 0;
    if (in_skeleton || moves_vertices(source->scene, node) ||
        moves_rigid_parts(source->scene, node)) {
        if (model->bone_count == MODEL_MAX_BONES) {
            return false;
        }
        Bone *bone = &model->bones[model->bone_count];
        copy_name(bone->name, &node->mName);
        bone->parent = source_bone_above(source, node);
        bone->inverse_bind = glms_mat4_inv(source_node_matrix(node, NULL, 0));
        source->bone_nodes[model->bone_count] = node;
        bone->rest = bone_transform(source, model->bone_count++, NULL, 0);
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        if (!collect_bones(source, node->mChildren[i], holds_bones)) {
            return false;
        }
    }
    return true;
}

bool source_read_skeleton(Source *source, Error *error) {
    source->model->bones = ARENA_NEW(source->arena, Bone, MODEL_MAX_BONES);
    return collect_bones(source, source->scene->mRootNode, false) ||
           error_set(error, "%s: has more than %d bones; merge or remove some", source->path,
                     MODEL_MAX_BONES);
}

bool source_read_clips(Source *source, Error *error) {
    Model *model = source->model;
    model->clip_count = model->bone_count > 0 ? (int)source->scene->mNumAnimations : 0;
    model->clips = ARENA_NEW(source->arena, Clip, model->clip_count);
    for (int i = 0; i < model->clip_count; i++) {
        const struct aiAnimation *animation = source->scene->mAnimations[i];
        Clip *clip = &model->clips[i];
        copy_name(clip->name, &animation->mName);
        if (!clip->name[0] || model_find_clip(model, clip->name) < i) { // each needs its own
            snprintf(clip->name, sizeof clip->name, "%.32s%d",
                     clip->name[0] ? animation->mName.data : "clip", i + 1);
        }
        double seconds = animation->mDuration / ticks_per_second(animation);
        if (!(seconds <= (double)LONGEST_CLIP_SECONDS)) {
            return error_set(error, "%s: the clip \"%s\" is longer than %.0f seconds; shorten it",
                             source->path, clip->name, (double)LONGEST_CLIP_SECONDS);
        }
        clip->seconds = glm_max((float)seconds, 1 / FRAMES_PER_SECOND);
        clip->frame_count = (int)roundf(clip->seconds * FRAMES_PER_SECOND) + 1;
        clip->frames = ARENA_NEW(source->arena, Transform, clip->frame_count * model->bone_count);
        for (int frame = 0; frame < clip->frame_count; frame++) {
            float time = clip->seconds * (float)frame / (float)(clip->frame_count - 1);
            for (int bone = 0; bone < model->bone_count; bone++) {
                clip->frames[frame * model->bone_count + bone] =
                    bone_transform(source, bone, animation, time);
            }
        }
    }
    return true;
}
