// The bot on the ground of an island: by its trails, and round whatever stands in the way.
#pragma once

#include "games/tale/bot/intent.h"

Intent journey_think(const Mind *mind);
