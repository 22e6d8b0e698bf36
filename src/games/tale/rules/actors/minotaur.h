// The guardian's first form. He walks a net of waymarkers round what he guards, and regenerates.
#pragma once

#include "games/tale/rules/actors/guardian.h"

extern const ActorKind MINOTAUR;

bool minotaur_is_healing(const Actor *minotaur, const TaleState *state, const TaleWorld *world);
