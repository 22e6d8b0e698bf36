// The shotgun, and the Super Gun that the Balm makes of it.
#pragma once

#include "games/tale/rules/tick.h"

const GunTuning *gun_tuning(const TaleState *state, const TaleWorld *world);
// How long the present action takes in all; 0 when the gun is ready.
float gun_action_seconds(const TaleState *state, const TaleWorld *world);
// Radians from the middle of the cone of pellets to its edge.
float gun_spread(const TaleState *state, const TaleWorld *world);

// Brings it up, loaded.
void gun_raise(TaleState *state, const TaleWorld *world);
void gun_step(const TaleTick *tick);
