// The bodies of Mark, Ivy and Ah Beng, in their own colours or wound from thread.
#pragma once

#include "games/tale/view/drawing.h"

#define THREAD_GOLD v3(1, 0.52f, 0.1f) // linear light

typedef enum { HUMAN_MARK, HUMAN_IVY, HUMAN_AH_BENG } HumanName;

// docs/mods.md lists each one's clips. Any other name, or NULL, plays `idle`.
typedef struct {
    const char *name;
    float seconds;
    bool once; // it holds its last frame, instead of looping
} HumanClip;

typedef struct {
    HumanName who;
    Vec3 feet;
    float yaw;
    HumanClip clip, before;
    float fade;                 // the share of `before` that still shows
    float head_yaw, head_pitch; // from where the clip has it
    bool of_thread;
    float unravelled; // of one of thread: from 0, which is whole, to 1, which is gone
} Human;

// Among what is solid.
void human_draw(const Drawing *drawing, const Human *human);
// After everything solid: a shadow on the ground, or the light and loose ends of one of thread.
void human_draw_glow(const Drawing *drawing, const Human *human);

// For one who poses a body further before drawing it.
const Shape *human_shape(const Drawing *drawing, HumanName who);
void human_pose(Pose *pose, const Model *model, const Human *human);
