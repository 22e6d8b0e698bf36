// Whether a single walk can collect every coin of a dungeon, in spite of gates, teleporters and
// doors. The search can be spread over many calls.
#pragma once

#include "engine/maze/dungeon_pieces.h"

typedef enum { WALK_UNDECIDED, WALK_FOUND, WALK_IMPOSSIBLE, WALK_TOO_MANY_KEYS } WalkVerdict;

typedef struct OneWalk OneWalk;

// Every coin must be within reach. It borrows `map`, and fills in its `turns` if it finds a walk.
OneWalk *one_walk_begin(Arena *arena, DungeonMap *map);
// Looks at about `effort` more cells.
WalkVerdict one_walk_go_on(OneWalk *walk, int effort);
// Once it has failed: the first gate that there is no coming back from, or else the start.
Cell one_walk_blame(const OneWalk *walk);
