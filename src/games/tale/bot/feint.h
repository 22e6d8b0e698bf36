// The bot's use of the thread against a guardian. Each function needs the mind to have one.
#pragma once

#include "games/tale/bot/intent.h"

// What is wrong with standing at `feet`, for what it means to do with the thread; 0 for nothing.
float feint_cost(const Mind *mind, Vec3 feet);
// The buttons that tie, pull and trade in this tick.
int feint_buttons(const Mind *mind);
// The same for one who is running away, and leaves an echo behind.
int feint_cover_retreat(const Mind *mind);
// Whether a shot from where Mark stands would hurt.
bool feint_has_opening(const Mind *mind);
