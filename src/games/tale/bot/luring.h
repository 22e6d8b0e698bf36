// The creatures that a gun alone cannot deal with.
#pragma once

#include "games/tale/bot/intent.h"

// Whether it is a peeper that is open only until Mark looks, since its echo stands by him.
bool luring_would_shut(const Mind *mind, const Actor *actor);
// Sends an echo toward a peeper that is after Mark, and gets round to its open eye. False, leaving
// `intent` alone, if there is no call for that.
bool luring_open_peeper(const Mind *mind, Intent *intent);
// The same for keeping out of a gleaner's reach.
bool luring_shun_gleaner(const Mind *mind, Intent *intent);
