// The Minotaur in the cave. He keeps ahead of Mark with the treasure in his arms, breaks what he
// can behind him, sets it on its altar, and lies down.
#pragma once

#include "games/tale/rules/actors/guardian.h"

extern const ActorKind FUGITIVE;

// Before him, where his ward shuts the passage while he bars it.
#define FUGITIVE_WARD_DISTANCE 3.6f
