// What passes over a screen as it arrives. The screen takes input all the while.
#pragma once

#include "engine/ui/ui.h"

typedef enum {
    TRANSITION_NONE,
    TRANSITION_PAGE, // another screen over the same world
    TRANSITION_CUT,  // another world
} TransitionKind;

typedef struct {
    TransitionKind kind;
    float time; // seconds since it began
} Transition;

// Moves it on by this frame's time, and draws it over everything so far.
void transition_show(Transition *transition, Ui *ui);
