// What the player is told, and when. Each text is given by its key in data/words, or is NULL.
#pragma once

#include "games/tale/rules/story.h"

// What he must do now.
const char *advice_for(const TaleState *state, const TaleWorld *world);
// What has just changed, for a few seconds after it has.
const char *advice_notice(const TaleState *state, const TaleWorld *world, float objective_age);
// How many unread stones he would leave behind for good by using it.
int advice_stones_left(const TaleState *state, const TaleWorld *world, Usable usable);
