// Holds a frame rate by drawing the world with fewer pixels.
#pragma once

#include "engine/core/maths.h"

// A zeroed one draws at the quality's usual scale.
typedef struct {
    int step;           // down from that
    float seconds;      // since it was last judged
    int frames, late;   // in that time
    float calm_seconds; // since a frame was last late
    float patience;     // calm seconds before it tries a step up; grows each time that fails
    bool is_trying;
} Governor;

// The scale at which to draw the world to hold the frame rate.
float governor_scale(const Governor *governor, float usual_scale);
// Takes one frame of play, and gives that scale.
float governor_judge(Governor *governor, float frame_seconds, int frames_a_second,
                     float usual_scale);
