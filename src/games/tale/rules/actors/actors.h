// The creatures of a level, all together: their turns, their targets, and shots at them.
#pragma once

#include "games/tale/rules/actors/actor.h"

// Puts it back as its level has it.
void actor_reset(TaleState *state, const TaleWorld *world, Actor *actor);
// The same for each of every level that is not dead.
void actors_reset(TaleState *state, const TaleWorld *world);
void actors_step(const TaleTick *tick);

// The distance to the first living one within `reach`, and which it is; or RAY_MISS.
float actors_ray(const TaleTick *tick, Ray ray, float reach, Actor **struck);
// The tick's `mark` has fired.
void actors_hear_shot(const TaleTick *tick);
