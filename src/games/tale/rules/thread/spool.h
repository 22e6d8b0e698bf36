// Ivy's spool: tying a knot, pulling back to it, and trading places with an echo.
#pragma once

#include "games/tale/rules/thread/thread.h"

// The share of the thread that is still on it.
float spool_left(const Spool *spool, const TaleWorld *world);
// The tick of the take that a pull has drawn him back to, `seconds` after it began.
float spool_pull_position(const Spool *spool, const TaleWorld *world, float seconds);
bool spool_can_tie(const TaleState *state, int player);
// The body of the echo that trading would take him to: the nearest to his crosshair. May be NULL.
const Mark *spool_partner(const TaleState *state, int player);

// Each is for the tick's `mark`, a player.
// In place of his own move, while he is being pulled.
void spool_pull(const TaleTick *tick);
// Once he has moved.
void spool_step(const TaleTick *tick);
