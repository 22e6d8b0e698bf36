// The island's prowlers: lean beasts that hunt in packs, and take turns to lunge.
#pragma once

#include "games/tale/rules/tick.h"

Body prowler_body(const Prowler *prowler);
// The middle of its largest hit sphere, at rest.
Vec3 prowler_chest(const Prowler *prowler, const TaleWorld *world);
bool prowler_is_hunting(const Prowler *prowler);

// The beach, the temple's hill and the Minotaur's ground, where no prowler sets foot. Every
// checkpoint on the island is in one of them, or by a beacon, out of sight of every lair.
bool prowlers_shun(const TaleWorld *world, Vec3 point);

// Whole, and at rest in its lair.
void prowler_reset(TaleState *state, const TaleWorld *world, int index);
// The same for each that is not dead.
void prowlers_reset(TaleState *state, const TaleWorld *world);
void prowlers_step(const TaleTick *tick);

// Adds the living prowlers near `mover`, other than `except`.
void prowlers_join_crowd(const TaleState *state, const Prowler *except, Body mover, Crowd *crowd);

// The distance to the first living prowler within `reach`, and which it is; or RAY_MISS.
float prowlers_ray(TaleState *state, const TaleWorld *world, Ray ray, float reach,
                   Prowler **struck);
void prowler_hurt(const TaleTick *tick, Prowler *prowler, float damage);
void prowlers_hear_shot(const TaleTick *tick);
