#include "games/tale/view/thread/mark_figure.h"

#include "engine/core/matrix.h"
#include "engine/model/bending.h"
#include "games/tale/view/humans.h"

static const float FADE_SECONDS = 0.15f;
static const float USE_SECONDS = 0.6f;
static const float STEP_METRES = 2; // of a Mark's stride
static const float STEEPEST_AIM = 55 * DEGREES;

static const char IDLE[] = "idle", WALK[] = "walk", RUN[] = "run", CROUCH[] = "crouch",
                  SNEAK[] = "sneak", JUMP[] = "jump";

static const char *choose_clip(const Mark *mark) {
    float speed = vec3_norm(vec3_flat(mark->velocity));
    if (!mark->grounded) {
        return JUMP;
    }
    if (mark->crouched) {
        return speed > 0.3f ? SNEAK : CROUCH;
    }
    return speed > 2.4f ? RUN : speed > 0.3f ? WALK : IDLE;
}

// From his gaze to the way that he is going.
static float drift_of(const Mark *mark) {
    return vec3_norm(vec3_flat(mark->velocity)) > 0.3f
               ? angle_wrap(yaw_to(v3(0, 0, 0), mark->velocity) - mark->yaw)
               : 0;
}

static bool is_backing(const Mark *mark) {
    return fabsf(drift_of(mark)) > 110 * DEGREES;
}

void mark_figure_advance(MarkFigure *figure, const Mark *mark, float seconds) {
    const char *clip = choose_clip(mark);
    if (clip != figure->clip) {
        figure->before = figure->clip;
        figure->fade = figure->clip != NULL;
        figure->clip = clip;
    }
    float legs = 0.8f * angle_wrap(drift_of(mark) + (is_backing(mark) ? PI : 0));
    figure->legs = glm_lerp(legs, figure->legs, expf(-12 * seconds));
    figure->fade = approach(figure->fade, 0, seconds / FADE_SECONDS);
    figure->using = approach(figure->using, 0, seconds / USE_SECONDS);
}

Mark mark_figure_between(const Moment *moment, int body) {
    const Mark *before = &moment->before->marks[body];
    Mark mark = moment->state->marks[body];
    if (before->health > 0 && vec3_distance(before->feet, mark.feet) < 1) {
        mark.feet = vec3_lerp(before->feet, mark.feet, moment->share);
        mark.yaw = angle_lerp(before->yaw, mark.yaw, moment->share);
        mark.pitch = glm_lerp(before->pitch, mark.pitch, moment->share);
        mark.stride = glm_lerp(before->stride, mark.stride, moment->share);
    }
    return mark;
}

// A gait goes by the ground covered, so that no foot slides; a jump, by how fast he rises.
static HumanClip clip_at(const char *clip, const Mark *mark, float time) {
    float metres = STEP_METRES * mark->stride * (is_backing(mark) ? -1.0f : 1.0f);
    float made_for = clip == RUN ? 4.5f : clip == SNEAK ? 2.2f : clip == WALK ? 1.4f : 0;
    if (clip == JUMP) {
        return (HumanClip){clip, 0.5f * ramp(5, -5, mark->velocity.y), true};
    }
    return (HumanClip){clip, made_for > 0 ? metres / made_for : time};
}

void mark_figure_pose(PosedMark *posed, const Drawing *drawing, const MarkFigure *figure,
                      const Mark *mark) {
    posed->shape = human_shape(drawing, HUMAN_MARK);
    posed->matrix = placement(mark->feet, mark->yaw, 1);
    const Model *model = &posed->shape->model;
    int spine = model_find_bone(model, "spine");
    int chest = model_find_bone(model, "chest");
    Pose *pose = &posed->pose;
    human_pose(pose, model,
               &(Human){.clip = clip_at(figure->clip, mark, drawing->time),
                        .before = clip_at(figure->before, mark, drawing->time),
                        .fade = figure->fade});
    pose_bend(pose, model, model_find_bone(model, "hips"), figure->legs, 0);
    pose_bend(pose, model, spine, -figure->legs / 2, 0);
    pose_bend(pose, model, chest, -figure->legs / 2, 0);
    if (mark->gun.action == GUN_FIRING || figure->using > 0) {
        HumanClip act = mark->gun.action == GUN_FIRING
                            ? (HumanClip){"fire", mark->gun.action_time, true}
                            : (HumanClip){"use", USE_SECONDS * (1 - figure->using), true};
        Pose arms;
        human_pose(&arms, model, &(Human){.clip = act});
        pose_graft(pose, model, chest, &arms);
    }
    float pitch = glm_clamp(mark->pitch, -STEEPEST_AIM, STEEPEST_AIM);
    pose_bend(pose, model, chest, 0, 0.6f * pitch);
    pose_bend(pose, model, spine, 0, 0.4f * pitch);
}

Vec3 mark_figure_point(const PosedMark *posed, const char *bone) {
    const Model *model = &posed->shape->model;
    int index = model_find_bone(model, bone);
    return transform_point(posed->matrix, index < 0
                                              ? v3(0, 1.3f, 0.5f)
                                              : pose_bone_position(&posed->pose, model, index));
}
