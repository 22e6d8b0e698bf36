// The guardian's second form. He has the Minotaur's body, grown, and a mind of his own.
#pragma once

#include "games/tale/rules/minotaur.h"

// Moments in his clips, in seconds.
#define INFERNO_FAN_RELEASE 0.9f
#define INFERNO_STOMP_STRIKE 0.9f

// The band of floor that a shockwave covers is twice this wide.
#define SHOCKWAVE_HALF_WIDTH 0.35f

// Unless he is dead: whole, and waiting in his lair.
void inferno_reset(TaleState *state, const TaleWorld *world);
// Also moves his shockwave.
void inferno_step(const TaleTick *tick);
