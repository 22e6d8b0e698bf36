// The guardian's first form. He walks a net of waymarkers round what he guards, and regenerates.
#pragma once

#include "games/tale/rules/actors/guardian.h"

extern const ActorKind MINOTAUR;

// In a fight, or searching for one.
static inline bool minotaur_is_roused(const Actor *minotaur) {
    return actor_is_fighting(minotaur) || minotaur->mode == MINOTAUR_SEARCH;
}

bool minotaur_is_healing(const Actor *minotaur, const TaleState *state, const TaleWorld *world);
bool minotaur_shrugs_off(const Actor *minotaur, const TaleState *state, const Mark *shooter);
// Each is one tick, for the tick's `actor`.
void minotaur_heal(const TaleTick *tick);
void minotaur_turn_ward(const TaleTick *tick);
