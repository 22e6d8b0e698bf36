// The bot at the last choice, where that is made by hand.
#pragma once

#include "games/tale/bot/intent.h"

// Whether its goal is to choose, and it is near enough to do without a route.
bool choosing_is_at_hand(const Mind *mind);
Intent choosing_think(const Mind *mind);
