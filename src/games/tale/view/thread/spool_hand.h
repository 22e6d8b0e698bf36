// Ivy's spool, which Mark's left hand takes up while the thread runs.
#pragma once

#include "games/tale/view/hands.h"
#include "games/tale/view/thread/thread_effects.h"

typedef struct {
    bool is_raised;
    Mat4 matrix;
    Pose pose;
    Vec3 outlet; // where the thread leaves it
} SpoolHand;

// Also takes the left hand off the gun in `hands`.
void spool_hand_hold(SpoolHand *spool, Hands *hands, const Drawing *drawing,
                     const ThreadEffects *thread);
void spool_hand_add_lamp(const SpoolHand *spool, const Drawing *drawing,
                         const ThreadEffects *thread, Atmosphere *atmosphere);
void spool_hand_draw(const SpoolHand *spool, const Drawing *drawing, Vec3 tint);
