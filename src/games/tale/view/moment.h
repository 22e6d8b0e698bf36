// An instant between the last two ticks.
#pragma once

#include "engine/render/camera.h"
#include "games/tale/rules/state.h"

// It is seen through the first player's eyes.
typedef struct {
    const TaleState *before, *state;
    float share;             // of the way from `before` to `state`
    float yaw, pitch;        // the mouse turns these in every frame
    const Viewpoint *camera; // NULL to see through his eyes
} Moment;
