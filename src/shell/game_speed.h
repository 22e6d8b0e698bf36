// The speed at which a run was played. It is recorded with each tick, in the argument of an input
// that has no command, which the rules pass over. So it outlasts a save, and goes with a rewind.
#pragma once

#include "engine/history/run.h"

// `percent` is 0 or 100 for the usual speed.
Input game_speed_note(Input input, int percent);
// The slowest in the run that is not the usual one, in percent; 0 if there is none.
int game_speed_of(const Run *run);
