// What either form of the Minotaur makes of Mark's echoes. He goes for one before he goes for Mark.
// Once two have come apart in his hands he knows which is real, until Mark trades places.
#pragma once

#include "games/tale/rules/actors/guardian.h"

static inline bool wits_know_echoes(const Actor *actor) {
    return actor->guardian.belief == BELIEF_KNOWS;
}

// Thread cannot hurt one who does not believe in it.
static inline bool wits_dismiss_shot(const Actor *actor, const TaleState *state,
                                     const Mark *shooter) {
    return wits_know_echoes(actor) && mark_is_echo(state, shooter);
}

// Whether it is an echo that he is after.
static inline bool wits_are_lured(const Actor *actor) {
    return actor->target >= MAX_PLAYERS;
}

// The nearest that lives, or else the first.
const Mark *wits_nearest_player(const TaleState *state, Vec3 from);

// Each is for the tick's `actor`.

// He follows no echo that is more than `reach` from what he guards.
void wits_choose_target(const TaleTick *tick, float reach);
// For one whom no echo fools.
void wits_choose_player(const TaleTick *tick);
// The tick's `mark` is the echo that now stands where Mark did.
void wits_see_trade(const TaleTick *tick);
// Begins to try the air, if he has been fooled twice and is free to. True if he has.
bool wits_catch_on(const TaleTick *tick);
