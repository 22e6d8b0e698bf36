// The way in which a level's maker means a puzzle to be solved, as steps for a bot to perform.
#pragma once

#include "engine/level/wiring.h"

typedef enum {
    STEP_GO,
    STEP_LEAP, // goes, and jumps at any edge or hurdle
    STEP_FACE,
    STEP_USE,
    STEP_SHOOT, // once
    STEP_SLAY,
    STEP_WAIT,
    STEP_UNTIL,
    STEP_JUMP,
    STEP_TIE,
    STEP_PULL,
    STEP_TRADE,
    STEP_VERB_COUNT
} StepVerb;

typedef enum { GAIT_USUAL, GAIT_WALKING, GAIT_SPRINTING, GAIT_CROUCHING, GAIT_COUNT } Gait;

typedef struct {
    StepVerb verb;
    const Source *thing; // NULL for `point`
    Vec3 point;
    Gait gait;
    float seconds; // to wait
    float height;  // above the place's foot, to look or shoot at
    Condition until;
} SolutionStep;

typedef struct {
    int goal;            // of its level, or -1
    const Source *stone; // if it is for no goal
    Condition during;    // it may be begun while this holds, if it is given
    bool is_calm;        // nothing is shot on the way
    const SolutionStep *steps;
    int step_count;
} Solution;

static inline bool step_has_place(const SolutionStep *step) {
    return step->verb <= STEP_SLAY;
}
