// Tale of Time's rules: a pure function of state, world and input, sixty times a second.
#pragma once

#include "games/tale/rules/events.h"
#include "games/tale/rules/input.h"
#include "games/tale/rules/state.h"

// `state` comes from state_new.
void tale_begin(TaleState *state, const TaleWorld *world, Setup setup);

// Replaces what `events` held.
void tale_step(TaleState *state, const TaleWorld *world, Input input, Events *events);
