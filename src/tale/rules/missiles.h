// Fireballs and droplets of spray in flight.
#pragma once

#include "tale/rules/tick.h"

#define FIREBALL_RADIUS 0.35f

// Each is lost if its list is full.
void missiles_throw_fireball(State *state, Vec3 position, Vec3 velocity);
void missiles_spit_fireball(State *state, Vec3 position, Vec3 velocity); // an ember's
void missiles_spit_droplet(State *state, Vec3 position, Vec3 velocity);

void missiles_step(const Tick *tick);
