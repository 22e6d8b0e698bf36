// The shotgun, and the Super Gun that the Balm makes of it.
#pragma once

#include "games/tale/rules/tick.h"

// How long the present action takes in all; 0 when the gun is ready.
float gun_action_seconds(const Mark *mark, const TaleState *state, const TaleWorld *world);
// Radians from the middle of the cone of pellets to its edge.
float gun_spread(const Mark *mark, const TaleState *state, const TaleWorld *world);

// Brings it up, loaded.
void gun_raise(Mark *mark, const TaleState *state, const TaleWorld *world);
void gun_step(const TaleTick *tick);
// Sends one shell's pellets from the eye of the tick's `mark`. Gives the first creature that they
// hit, or NULL.
const Actor *gun_discharge(const TaleTick *tick, Vec3 direction);
