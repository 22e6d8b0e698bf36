#include "games/tale/view/earlier_self.h"

#include "games/tale/view/humans.h"
#include "games/tale/view/strands.h"

#define PALE v3(0.5f, 0.52f, 0.6f) // so that he is not taken for an echo

// He comes apart rather than stand in the player's face.
static float unravelled(const Drawing *drawing, const Mark *mark) {
    float distance = flat_distance(mark->feet, drawing->camera->eye);
    return mark->health > 0 && drawing_shows(drawing, mark->feet) ? ramp(2.5f, 0.8f, distance) : 1;
}

void earlier_self_draw(const Drawing *drawing, const Mark *mark) {
    if (unravelled(drawing, mark) == 1) {
        return;
    }
    bool is_low = mark->eye_height < 1.3f;
    Human human = {HUMAN_MARK, .clip = {is_low ? "sneak" : "run", drawing->time},
                   .before = {is_low ? "crouch" : "idle", drawing->time},
                   .fade = ramp(is_low ? 1.5f : 3.5f, 0.3f, vec3_norm(vec3_flat(mark->velocity))),
                   .head_pitch = mark->pitch};
    const Shape *shape = human_shape(drawing, HUMAN_MARK);
    Pose pose;
    human_pose(&pose, &shape->model, &human);
    shape_draw_figure(drawing->renderer, shape,
                      &(Figure){.matrix = placement(mark->feet, mark->yaw, 1),
                                .pose = &pose,
                                .tint = PALE,
                                .fade = unravelled(drawing, mark),
                                .of_thread = true});
}

void earlier_self_draw_glow(const Drawing *drawing, const Mark *mark) {
    if (unravelled(drawing, mark) < 1) {
        strand_draw_aura(drawing, mark->feet, 1.8f, PALE, unravelled(drawing, mark));
    }
}
