// Turns the mouse, the keyboard, the pad and the thumbs into the rules' input.
#pragma once

#include "engine/store/settings.h"

typedef struct {
    float yaw, pitch;
    float forward, right;
    int held;         // BUTTON_ bits
    int pressed;      // since the last tick, so that a tap between two ticks is not lost
    int ignored;      // held over from a menu or a cutscene, until they are let go
    int latched;      // toggled on
    int reload_ticks; // for which a press of reload still counts
    float click_yaw, click_pitch;
    bool by_screen;   // up is north whichever way he faces, and he turns to face the way he goes
    float sweep_time; // seconds for which the right stick has been hard over
    Vec3 aim_target;  // the way to whatever aim assist may lean toward; zero for nothing
} Controls;

// Aim assist reaches this far from the middle of the view.
#define ASSIST_ANGLE (8 * DEGREES)

// Faces that way, and ignores the buttons that are down until they have been let go.
void controls_reset(Controls *controls, float yaw, float pitch);
void controls_read(Controls *controls, const Frame *frame, const Settings *settings);
Input controls_take(Controls *controls);
