// The bot on the ground of a cave: along its one way, over the chasms, and into the chamber.
#pragma once

#include "games/tale/bot/intent.h"

Intent caving_think(const Mind *mind);
