#include "engine/model/pose.h"

#include "engine/core/matrix.h"
#include <limits.h>

static const float FADE_SECONDS = 0.2f;

void animator_start(Animator *animator, int clip, bool loops) {
    *animator = (Animator){{clip, 0, loops}, animator->current, 1};
}

void animator_loop(Animator *animator, int clip) {
    if (animator->current.clip != clip) {
        animator_start(animator, clip, true);
    }
}

void animator_advance(Animator *animator, float seconds) {
    animator->current.time += seconds;
    animator->previous.time += seconds;
    animator->fade = glm_max(animator->fade - seconds / FADE_SECONDS, 0);
}

Animator animator_between(const Animator *before, const Animator *after, float share) {
    Animator between = *after;
    if (before->current.clip == after->current.clip &&
        before->current.time <= after->current.time) {
        between.current.time = glm_lerp(before->current.time, after->current.time, share);
        between.previous.time = glm_lerp(before->previous.time, after->previous.time, share);
        between.fade = glm_lerp(before->fade, after->fade, share);
    }
    return between;
}

static void visit_clip_time(Serial *serial, ClipTime *moment) {
    serial_int(serial, &moment->clip, -1, INT_MAX);
    serial_float(serial, &moment->time);
    serial_bool(serial, &moment->loops);
}

void animator_visit(Serial *serial, Animator *animator) {
    visit_clip_time(serial, &animator->current);
    visit_clip_time(serial, &animator->previous);
    serial_float(serial, &animator->fade);
}

static Transform blend(Transform from, Transform to, float share) {
    return (Transform){vec3_lerp(from.translation, to.translation, share),
                       glms_quat_nlerp(from.rotation, to.rotation, share),
                       vec3_lerp(from.scale, to.scale, share)};
}

static Transform sample(const Model *model, ClipTime moment, int bone) {
    if (moment.clip < 0 || moment.clip >= model->clip_count) {
        return model->bones[bone].rest;
    }
    const Clip *clip = &model->clips[moment.clip];
    float progress = moment.time / clip->seconds;
    progress = moment.loops ? progress - floorf(progress) : glm_clamp(progress, 0, 1);
    float frame = progress * (float)(clip->frame_count - 1);
    int earlier = int_min((int)frame, clip->frame_count - 2);
    const Transform *frames = &clip->frames[earlier * model->bone_count + bone];
    return blend(frames[0], frames[model->bone_count], frame - (float)earlier);
}

Mat4 transform_matrix(Transform transform) {
    Mat4 matrix = glms_scale(glms_quat_mat4(transform.rotation), transform.scale);
    matrix.col[3] = glms_vec4(transform.translation, 1);
    return matrix;
}

void pose_compute(Pose *pose, const Model *model, const Animator *animator) {
    Mat4 placed[MODEL_MAX_BONES];
    for (int i = 0; i < model->bone_count; i++) {
        const Bone *bone = &model->bones[i];
        Transform local = sample(model, animator->current, i);
        if (animator->fade > 0) {
            local = blend(local, sample(model, animator->previous, i), glm_smooth(animator->fade));
        }
        Mat4 matrix = transform_matrix(local);
        placed[i] = bone->parent < 0 ? matrix : mat4_mul(placed[bone->parent], matrix);
        pose->skin[i] = mat4_mul(placed[i], bone->inverse_bind);
    }
}

Vec3 pose_bone_position(const Pose *pose, const Model *model, int bone) {
    Mat4 bind = glms_mat4_inv(model->bones[bone].inverse_bind);
    return transform_point(pose->skin[bone], glms_vec3(bind.col[3]));
}

Vec3 pose_vertex_position(const Pose *pose, const Vertex *vertex) {
    Vec3 position = vertex->position;
    for (int i = 0; i < MODEL_BONES_PER_VERTEX && vertex->weights[i] > 0; i++) {
        Vec3 moved = transform_point(pose->skin[vertex->bones[i]], vertex->position);
        position = vec3_along(position, vec3_sub(moved, vertex->position),
                              (float)vertex->weights[i] / 255);
    }
    return position;
}

Extent pose_standing_extent(const Model *model) {
    Pose pose;
    pose_compute(&pose, model, &(Animator){.current.clip = model_find_clip(model, "idle")});
    Extent extent = {glms_vec3_fill(FLT_MAX), glms_vec3_fill(-FLT_MAX)};
    for (int i = 0; i < model->vertex_count; i++) {
        Vec3 position = pose_vertex_position(&pose, &model->vertices[i]);
        extent.low = glms_vec3_minv(extent.low, position);
        extent.high = glms_vec3_maxv(extent.high, position);
    }
    return extent;
}
