#include "games/tale/view/humans.h"

#include "engine/model/bending.h"
#include "games/tale/view/strands.h"

static const float HEIGHT = 1.75f;
static const float LONGEST_TURN = 75 * DEGREES; // of the head

const Shape *human_shape(const Drawing *drawing, HumanName who) {
    static const ShapeId SHAPES[] = {
        [HUMAN_MARK] = SHAPE_MARK, [HUMAN_IVY] = SHAPE_IVY, [HUMAN_AH_BENG] = SHAPE_AH_BENG};
    return drawing->assets->shapes[SHAPES[who]];
}

static ClipTime find_clip(const Model *model, HumanClip clip) {
    int found = clip.name ? model_find_clip(model, clip.name) : -1;
    return found < 0 ? (ClipTime){model_find_clip(model, "idle"), clip.seconds, true}
                     : (ClipTime){found, clip.seconds, !clip.once};
}

void human_pose(Pose *pose, const Model *model, const Human *human) {
    pose_compute(
        pose, model,
        &(Animator){find_clip(model, human->clip), find_clip(model, human->before), human->fade});
    float yaw = glm_clamp(angle_wrap(human->head_yaw), -LONGEST_TURN, LONGEST_TURN);
    pose_bend(pose, model, model_find_bone(model, "head"), 0.55f * yaw, 0.6f * human->head_pitch);
    pose_bend(pose, model, model_find_bone(model, "neck"), 0.25f * yaw, 0.4f * human->head_pitch);
    pose_bend(pose, model, model_find_bone(model, "chest"), 0.2f * yaw, 0);
}

static bool is_in_view(const Drawing *drawing, const Human *human) {
    return human->unravelled < 1 && drawing_shows(drawing, human->feet) &&
           renderer_needs(drawing->renderer, (Sphere){vec3_raised(human->feet, 1), HEIGHT});
}

void human_draw(const Drawing *drawing, const Human *human) {
    if (!is_in_view(drawing, human)) {
        return;
    }
    const Shape *shape = human_shape(drawing, human->who);
    Pose pose;
    human_pose(&pose, &shape->model, human);
    shape_draw_figure(
        drawing->renderer, shape,
        &(Figure){.matrix = placement(human->feet, human->yaw, 1),
                  .pose = &pose,
                  .tint = human->of_thread ? THREAD_GOLD : drawing_tint(drawing, human->feet),
                  .fade = human->of_thread ? human->unravelled : 0,
                  .of_thread = human->of_thread});
}

void human_draw_glow(const Drawing *drawing, const Human *human) {
    if (!is_in_view(drawing, human)) {
        return;
    }
    if (human->of_thread) {
        strand_draw_aura(drawing, human->feet, HEIGHT, THREAD_GOLD, human->unravelled);
    } else {
        sprite_draw_flat(drawing->pen, SPRITE_DISC, vec3_raised(human->feet, 0.03f), v3(0, 1, 0),
                         0.5f, 0, v4(0, 0, 0, 0.4f));
    }
}
