// The shotgun, and the Super Gun that the Balm makes of it.
#pragma once

#include "tale/rules/tick.h"

const GunTuning *gun_tuning(const State *state, const World *world);
// How long the present action takes in all; 0 when the gun is ready.
float gun_action_seconds(const State *state, const World *world);
// Radians from the middle of the cone of pellets to its edge.
float gun_spread(const State *state, const World *world);

// Brings it up, loaded.
void gun_raise(State *state, const World *world);
void gun_step(const Tick *tick);
