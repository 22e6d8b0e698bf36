#include "games/tale/view/thread/spool_hand.h"

#include "engine/core/matrix.h"
#include "engine/model/bending.h"
#include "games/tale/rules/thread/spool.h"
#include "games/tale/view/humans.h"

static const Vec3 HELD = {{0.29f, -0.05f, 0.37f}}; // metres left, up and ahead of the eye
static const float FULL_RADIUS = 0.031f;
static const float BARE = 0.35f; // of that, with no thread left

// He reaches out to tie the knot, draws back as the thread tightens, and is thrown by the pull.
static Vec3 gesture(const Drawing *drawing, const ThreadEffects *thread) {
    const Spool *spool = drawing->state->spools;
    float tie = sinf(PI * thread->tying) * thread->tying;
    float strain = spool->mode == SPOOL_TAUT ? ramp(0, 0.08f, spool->time) : 0;
    float shake = thread->refusal * sinf(22 * thread->refusal);
    Vec3 offset = v3(-0.04f * tie + 0.02f * shake, -0.05f * tie, 0.06f * tie);
    offset = vec3_along(offset, v3(0.01f, 0.015f, -0.03f), strain);
    offset = vec3_along(offset, v3(-0.03f, 0.03f, 0.09f), thread->rush);
    offset.x -= 0.27f * ramp(1.7f, 0.6f, renderer_aspect(drawing->renderer));
    return offset;
}

static void pose_spool(SpoolHand *spool, const Model *model, float spin, float girth) {
    pose_compute(&spool->pose, model, &(Animator){.current.clip = -1});
    int winding = model_find_bone(model, "winding");
    if (winding >= 0) {
        spool->pose.skin[winding] = glms_scale_make(v3(girth, 1, girth));
    }
    pose_bend(&spool->pose, model, model_find_bone(model, "reel"), spin, 0);
}

void spool_hand_hold(SpoolHand *spool, Hands *hands, const Drawing *drawing,
                     const ThreadEffects *thread) {
    float away = smooth_ramp(0, 0.5f, thread->raised);
    float lowered = glm_pow2(ramp(1, 0.3f, thread->raised));
    float left = spool_left(drawing->state->spools, drawing->world);
    float girth = glm_lerp(BARE, 1, left * (1 - thread->loosening));
    spool->is_raised = lowered < 1;
    spool->matrix = glms_translate(
        hands->matrix, vec3_raised(vec3_add(HELD, gesture(drawing, thread)), -0.25f * lowered));
    spool->matrix = glms_rotate_x(glms_rotate_z(spool->matrix, 0.3f), 0.15f * thread->rush - 0.2f);
    spool->outlet = transform_point(spool->matrix, v3(-FULL_RADIUS * girth, 0, 0));
    pose_spool(spool, &drawing->assets->shapes[SHAPE_SPOOL]->model, thread->spin, girth);
    if (away > 0) {
        const Model *gun = &hands->shape->model;
        pose_shift(&hands->pose, gun, model_find_bone(gun, "hand.L"),
                   vec3_scale(v3(0.1f, -0.35f, -0.05f), away));
    }
}

void spool_hand_add_lamp(const SpoolHand *spool, const Drawing *drawing,
                         const ThreadEffects *thread, Atmosphere *atmosphere) {
    if (spool->is_raised && !drawing->moment->camera) {
        float glow = thread->raised * (drawing_is_outdoors(drawing) ? 0.7f : 0.35f);
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            (Lamp){transform_point(spool->matrix, v3(-0.08f, 0.04f, -0.14f)), 3.5f,
                                   vec3_scale(THREAD_GOLD, glow)});
    }
}

void spool_hand_draw(const SpoolHand *spool, const Drawing *drawing, Vec3 tint) {
    if (spool->is_raised) {
        shape_draw_figure(
            drawing->renderer, drawing->assets->shapes[SHAPE_SPOOL],
            &(Figure){
                .matrix = spool->matrix, .pose = &spool->pose, .tint = tint, .in_front = true});
    }
}
