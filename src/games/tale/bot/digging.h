// The bot in the dig, which is one open floor.
#pragma once

#include "games/tale/bot/intent.h"

Intent digging_think(const Mind *mind);
