// The bot against sentries and packs, which it deals with as it meets them.
#pragma once

#include "games/tale/bot/intent.h"

// `intent`, or what must come first while one of them is a danger.
Intent skirmish(const Mind *mind, Intent intent);
