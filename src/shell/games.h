// The games that this program has.
#pragma once

#include "shell/game.h"

enum { GAMES_MOST = 8 };

// Before anything else here is called, in the order of the title screen, which has the first one's
// music. It aborts past GAMES_MOST.
void games_add(const Game *game);

int games_count(void);
const Game *games_at(int index);
// By the name of its rules. NULL if there is none.
const Game *games_named(const char *name);
// Each of these is the first game that plays such maps, or has an endless mode.
const Game *games_for_map(MapKind kind);
const Game *games_for_endless(void);
// The rules of each, and then NULL.
const Rules *const *games_rules(void);
