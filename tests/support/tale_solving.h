// Tries a level's puzzles: by its own solutions, or by any other steps.
#pragma once

#include "support/tale_stage.h"

#define SLOW_HAND 0.6f // seconds lost between one step and the next

// A bot takes over, and plays until that device's first output is on, or that creature is dead.
// False if it is not after `limit` seconds. A `hesitation` of 0 is the expert's.
bool stage_solves(Stage *stage, const char *name, float hesitation, float limit);
// Performs the steps once from where Mark stands, written as in a `solution`, and shoots nothing on
// the way. False if one failed, or was still not done after 20 seconds.
bool stage_perform(Stage *stage, const char *steps);
