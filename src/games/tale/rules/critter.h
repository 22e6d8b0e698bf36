// The critters of the temple and the cave: one big eye on legs.
#pragma once

#include "games/tale/rules/tick.h"

#define CRITTER_RISE_SECONDS 1.1f
#define CRITTER_SPIT_MOMENT 0.6f // in the spray clip
// After its death: until the Super Gun's wound bursts it, and until the body has sunk away.
#define CRITTER_BURST_MOMENT 0.25f
#define CRITTER_GONE_SECONDS 2.5f

// Alive, and out of the floor.
static inline bool critter_is_about(const Critter *critter) {
    return critter->mode < CRITTER_DEAD;
}

// As a multiple of the model's.
float critter_size(const Critter *critter);
float critter_full_health(const Critter *critter, const TaleWorld *world);
Body critter_body(const Critter *critter);
// Where its model stands: under the floor while it rises or sinks.
Vec3 critter_origin(const Critter *critter);
// The middle of the eye, at rest.
Vec3 critter_eye(const Critter *critter, const TaleWorld *world);

// One that a beacon draws keeps within Mark's reach, or the beacon could never burn.
bool critter_may_go(const TaleWorld *world, int index, Vec3 point);

// Puts each critter that is not dead back where the map has it.
void critters_reset(TaleState *state, const TaleWorld *world);
void critters_step(const TaleTick *tick);

// Adds the living critters of `place` that are near `mover`, other than `except`.
void critters_join_crowd(const TaleState *state, PlaceId place, const Critter *except, Body mover,
                         Crowd *crowd);

// The distance to the first living eye within `reach`, and whose it is; or RAY_MISS.
float critters_ray(TaleState *state, const TaleWorld *world, Ray ray, float reach,
                   Critter **struck);
void critter_hurt(const TaleTick *tick, Critter *critter, float damage);
void critters_hear_shot(const TaleTick *tick);
