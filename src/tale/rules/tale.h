// Tale of Time's rules: a pure function of state, world and input, sixty times a second.
#pragma once

#include "tale/rules/events.h"
#include "tale/rules/input.h"
#include "tale/rules/state.h"

// `state` comes from state_new.
void tale_begin(State *state, const World *world, Setup setup);

// Replaces what `events` held.
void tale_step(State *state, const World *world, Input input, Events *events);
