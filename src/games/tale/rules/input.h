// The commands of an Input, for the moments when Mark is not walking about.
#pragma once

#include "engine/sim/game.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_CONTINUE,  // past a cutscene, or from game over to the last checkpoint
    COMMAND_CHOOSE,    // the Ending in `argument`
    COMMAND_TURN,      // the dial in `argument`, clockwise
    COMMAND_TURN_BACK, // the same, anticlockwise
    COMMAND_RESET_DIALS,
    COMMAND_HINT,
    COMMAND_STEP_BACK,
} Command;
