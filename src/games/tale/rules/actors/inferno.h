// The guardian's second form. He has the Minotaur's body, grown, and fights within a round arena.
#pragma once

#include "games/tale/rules/actors/guardian.h"

extern const ActorKind INFERNO;

// Moments in his clips, in seconds.
#define INFERNO_FAN_RELEASE 0.9f
#define INFERNO_STOMP_STRIKE 0.9f

// The band of floor that a shockwave covers is twice this wide.
#define SHOCKWAVE_HALF_WIDTH 0.35f

bool inferno_has_in_arena(const Actor *inferno, const TaleWorld *world, Vec3 point);
