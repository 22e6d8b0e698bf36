// Mark's hands and gun, which are all that is seen of him.
#pragma once

#include "games/tale/view/drawing.h"
#include "games/tale/view/moment.h"

// Where the gun is, and how it is posed, in one frame.
typedef struct {
    const Shape *shape;
    Pose pose;
    Mat4 matrix;
    Vec3 grip, muzzle;
    bool super;
} Hands;

// `lag` is how far the gun trails the view: radians of yaw and of pitch.
void hands_hold(Hands *hands, const Drawing *drawing, const Moment *moment, Vec2 lag);
void hands_add_lamp(const Hands *hands, const Drawing *drawing, Atmosphere *atmosphere);
void hands_draw(const Hands *hands, const Drawing *drawing, Vec3 tint);
// After everything solid.
void hands_draw_flash(const Hands *hands, const Drawing *drawing);
