// The Minotaur in flight. He keeps ahead of Mark with the treasure in his arms, breaks what he
// can behind him, sets it on its altar, and lies down.
#pragma once

#include "games/tale/rules/actors/guardian.h"

extern const ActorKind FUGITIVE;

// Before him, where his ward shuts the passage while he bars it.
#define FUGITIVE_WARD_DISTANCE 3.6f

// Metres along his way, at which he waits for Mark. Out of a cave, the way ends on the altar.
static inline float fugitive_last_stand(const Way *way) {
    return way->cave ? way->length : glm_max(way->length - TEMPLE_CELL, 0);
}
