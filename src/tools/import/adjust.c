#include "tools/import/adjust.h"

#include "engine/core/buffer.h"

#include "engine/core/matrix.h"
#include <stdio.h>
#include <string.h>

static void move_root(Transform *root, Mat4 matrix, float scale, Quat turn) {
    *root = (Transform){transform_point(matrix, root->translation),
                        glms_quat_mul(turn, root->rotation), vec3_scale(root->scale, scale)};
}

// Moves the mesh and what binds it to the bones, so that every pose looks as it did.
static void move_skin(Model *model, Mat4 matrix) {
    Mat4 inverse = glms_mat4_inv(matrix);
    for (int i = 0; i < model->vertex_count; i++) {
        Vertex *vertex = &model->vertices[i];
        Vec3 normal = glms_mat4_mulv3(glms_mat4_transpose(inverse), vertex_normal(vertex), 0);
        Vertex moved = vertex_make(transform_point(matrix, vertex->position),
                                   vec3_normalize(normal), vertex->uv, v4(1, 1, 1, 1));
        vertex->position = moved.position;
        memcpy(vertex->normal, moved.normal, sizeof vertex->normal);
    }
    for (int i = 0; i < model->bone_count; i++) {
        model->bones[i].inverse_bind = mat4_mul(model->bones[i].inverse_bind, inverse);
    }
}

void model_move(Model *model, float scale, Quat turn, Vec3 shift) {
    Mat4 matrix = glms_scale_uni(glms_quat_rotate(glms_translate_make(shift), turn), scale);
    move_skin(model, matrix);
    for (int i = 0; i < model->bone_count; i++) {
        Bone *bone = &model->bones[i];
        if (bone->parent >= 0) {
            continue;
        }
        move_root(&bone->rest, matrix, scale, turn);
        for (Clip *clip = model->clips; clip < model->clips + model->clip_count; clip++) {
            for (int frame = 0; frame < clip->frame_count; frame++) {
                move_root(&clip->frames[frame * model->bone_count + i], matrix, scale, turn);
            }
        }
    }
}

void model_fit(Model *model, const Role *role, float share) {
    const float speck = 1e-6f;
    Extent extent = pose_standing_extent(model);
    Vec3 size = glms_vec3_maxv(vec3_sub(extent.high, extent.low), glms_vec3_fill(speck));
    float scale =
        share * glm_min((role->top - role->bottom) / size.y, role->width / glm_max(size.x, size.z));
    Vec3 foot = glms_vec3_center(extent.low, extent.high);
    foot.y = extent.low.y;
    model_move(model, scale, glms_quat_identity(),
               vec3_raised(vec3_scale(foot, -scale), role->bottom));
}

const char *model_clip_names(const Model *model, Arena *arena) {
    Buffer list = {0};
    for (int i = 0; i < model->clip_count; i++) {
        buffer_print(&list, "%s%s", i > 0 ? ", " : "", model->clips[i].name);
    }
    const char *names =
        list.size > 0 ? text_copy(arena, (Text){(const char *)list.data, (int)list.size}) : "none";
    buffer_release(&list);
    return names;
}

static bool is_mentioned(const char *name, const Renaming *renamings, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(renamings[i].from, name) == 0 || strcmp(renamings[i].to, name) == 0) {
            return true;
        }
    }
    return false;
}

bool model_rename_clips(Model *model, Arena *arena, const Renaming *renamings, int count,
                        Error *error) {
    Clip *clips = ARENA_NEW(arena, Clip, count + model->clip_count);
    for (int i = 0; i < count; i++) {
        int clip = model_find_clip(model, renamings[i].from);
        if (clip < 0) {
            return error_set(error, "there is no clip \"%s\" to rename; the model's clips are: %s",
                             renamings[i].from, model_clip_names(model, arena));
        }
        const Clip *old = &model->clips[clip];
        clips[i] = (Clip){"", old->seconds, old->frame_count, old->frames};
        snprintf(clips[i].name, MODEL_MAX_NAME, "%s", renamings[i].to);
    }
    int total = count;
    for (int i = 0; i < model->clip_count; i++) {
        if (!is_mentioned(model->clips[i].name, renamings, count)) {
            clips[total++] = model->clips[i];
        }
    }
    // Each has frames of its own, or a clip with two names would be moved twice.
    for (int i = 0; i < count; i++) {
        size_t size = (size_t)(clips[i].frame_count * model->bone_count) * sizeof(Transform);
        clips[i].frames = memcpy(arena_alloc(arena, size, 1), clips[i].frames, size);
    }
    model->clips = clips;
    model->clip_count = total;
    return true;
}
