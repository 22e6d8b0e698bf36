#include "engine/model/bending.h"

#include "engine/core/matrix.h"

static void move_branch(Pose *pose, const Model *model, int root, Mat4 move, const Pose *from) {
    bool is_in_branch[MODEL_MAX_BONES] = {0};
    for (int i = root; i < model->bone_count; i++) {
        int parent = model->bones[i].parent;
        is_in_branch[i] = i == root || (parent >= 0 && is_in_branch[parent]);
        if (is_in_branch[i]) {
            pose->skin[i] = mat4_mul(move, from->skin[i]);
        }
    }
}

void pose_bend(Pose *pose, const Model *model, int bone, float yaw, float pitch) {
    if (bone >= 0) {
        Vec3 head = pose_bone_position(pose, model, bone);
        Mat4 turn = glms_rotate_x(placement(head, yaw, 1), -pitch);
        move_branch(pose, model, bone, glms_translate(turn, glms_vec3_negate(head)), pose);
    }
}

void pose_graft(Pose *pose, const Model *model, int bone, const Pose *other) {
    if (bone >= 0) {
        Vec3 shift =
            vec3_sub(pose_bone_position(pose, model, bone), pose_bone_position(other, model, bone));
        move_branch(pose, model, bone, glms_translate_make(shift), other);
    }
}

void pose_shift(Pose *pose, const Model *model, int bone, Vec3 shift) {
    if (bone >= 0) {
        move_branch(pose, model, bone, glms_translate_make(shift), pose);
    }
}
