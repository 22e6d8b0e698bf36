// What the views of broken rock share.
#pragma once

#include "games/tale/view/drawing.h"

// A device's `lift` between the last two ticks, unless it has jumped.
float breakable_view_lift(const Drawing *drawing, const Device *device);
// From the middle of its flat face, which is its top until it is tumbled about `axis`.
void breakable_view_slab(const Drawing *drawing, Vec3 point, float yaw, Vec3 scale, Vec3 axis,
                         float tumble, Vec3 glow);
