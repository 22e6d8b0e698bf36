// A bot that plays Tale of Time through the player's own input struct. It takes its way from the
// level's goals, and knows each kind of ground and each role of creature, but no level.
#pragma once

#include "games/tale/bot/mind.h"
#include "games/tale/rules/tale.h"

extern const char *const TACTIC_NAMES[TACTIC_COUNT];

// It can take over in any state. Its memory lives in `arena`.
// The casual bot, and on odd seeds the expert, takes up the optional goals too.
void bot_begin(Bot *bot, Arena *arena, const TaleWorld *world, const TaleState *state,
               BotPlan plan);
Input bot_think(Bot *bot, const TaleState *state, const TaleWorld *world);

// A bot has one life, and a time that allows for the size of the temples. One that takes over in
// mid-game has a spare life, since it may inherit a fight that is already lost.
Outcome bot_verdict(const Bot *bot, const TaleState *state, const TaleWorld *world);
// The same for a bot that has played from the first tick.
Outcome bot_outcome(const TaleState *state, const TaleWorld *world);
// Plays until there is an outcome.
Outcome bot_play(Bot *bot, TaleState *state, const TaleWorld *world);
