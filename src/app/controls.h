// Turns the mouse and keyboard into the rules' input.
#pragma once

#include "player/settings.h"

typedef struct {
    float yaw, pitch;
    float forward, right;
    int held;    // BUTTON_ bits
    int pressed; // since the last tick, so that a tap between two ticks is not lost
    int ignored; // held over from a menu or a cutscene, until they are let go
    float click_yaw, click_pitch;
} Controls;

// Faces that way, and ignores the buttons that are down until they have been let go.
void controls_reset(Controls *controls, float yaw, float pitch);
void controls_read(Controls *controls, const Frame *frame, const Settings *settings);
Input controls_take(Controls *controls);
