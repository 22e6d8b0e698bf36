// Tale of Time's rules: a pure function of state, world and input, sixty times a second.
#pragma once

#include "games/tale/rules/tick.h"

// `state` has the size of state_size.
void tale_begin(TaleState *state, const TaleWorld *world, Setup setup);
// Reads an input for each player of the setup. Replaces what `events` held.
void tale_step(TaleState *state, const TaleWorld *world, const Input *inputs, Events *events);
