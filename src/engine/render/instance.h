// One copy of a piece of scenery.
#pragma once

#include "engine/core/maths.h"

typedef struct {
    Vec3 position;
    float yaw;
    float width, height; // scales
    Vec3 tint;           // multiplies the atmosphere's light, but not the lamps'
} Instance;

static inline Instance instance_at(Vec3 position, float yaw, float scale) {
    return (Instance){position, yaw, scale, scale, v3(1, 1, 1)};
}
