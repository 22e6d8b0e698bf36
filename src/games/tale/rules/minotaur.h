// The treasure's guardian. minotaur.c holds the body of both his forms; minotaur_mind.c and
// inferno.c hold their tables of states.
#pragma once

#include "games/tale/rules/tick.h"

// Moments in his clips, in seconds.
#define MINOTAUR_RELEASE 0.7f
#define MINOTAUR_TAKE_OFF 0.4f
#define MINOTAUR_LANDING 1.1f

// The second form's size, as a multiple of the first's.
#define INFERNO_SIZE 1.35f

const Rig *minotaur_rig(const Minotaur *minotaur, const TaleWorld *world);
Body minotaur_body(const Minotaur *minotaur);
Vec3 minotaur_eye(const Minotaur *minotaur);
Vec3 minotaur_chest(const Minotaur *minotaur);
// Where a fireball is in his hand, in his present pose.
Vec3 minotaur_palm(const Minotaur *minotaur, const TaleWorld *world);
bool minotaur_is_fighting(const Minotaur *minotaur);

// Unless he is dead: whole, and idle before the treasure.
void minotaur_reset(Minotaur *minotaur, const TaleWorld *world);
void minotaur_step(const TaleTick *tick);

// The distance to the first of his hit spheres, or RAY_MISS.
float minotaur_ray(const Minotaur *minotaur, const TaleWorld *world, Ray ray);
// Hurts the form that is where Mark is.
void minotaur_hurt(const TaleTick *tick, float damage, float wound_time);
void minotaur_hear_shot(const TaleTick *tick);
