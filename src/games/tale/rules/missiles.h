// Fireballs and droplets of spray in flight.
#pragma once

#include "games/tale/rules/tick.h"

#define FIREBALL_RADIUS 0.35f

// Each is lost if its list is full.
void missiles_throw_fireball(TaleState *state, Vec3 position, Vec3 velocity);
void missiles_spit_fireball(TaleState *state, Vec3 position, Vec3 velocity); // an ember's
void missiles_spit_droplet(TaleState *state, Vec3 position, Vec3 velocity);

void missiles_step(const TaleTick *tick);
