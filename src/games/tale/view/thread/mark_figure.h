// Mark's body as it is seen from outside: an echo's, or another player's.
#pragma once

#include "games/tale/view/drawing.h"

// What its animation needs beyond a Mark. All zero is a fair start.
typedef struct {
    const char *clip, *before;
    float fade;  // the share of `before` that still shows
    float legs;  // how far they are turned from his gaze, toward where he is going
    float using; // from 1 to 0, as he reaches out
} MarkFigure;

void mark_figure_advance(MarkFigure *figure, const Mark *mark, float seconds);

// Body number `body` of the state, between its ticks.
Mark mark_figure_between(const Moment *moment, int body);

typedef struct {
    const Shape *shape;
    Pose pose;
    Mat4 matrix;
} PosedMark;

void mark_figure_pose(PosedMark *posed, const Drawing *drawing, const MarkFigure *figure,
                      const Mark *mark);
// Where a bone is in the world.
Vec3 mark_figure_point(const PosedMark *posed, const char *bone);
