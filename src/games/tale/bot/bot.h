// A bot that plays Tale of Time through the player's own input struct.
#pragma once

#include "games/tale/bot/casual.h"
#include "games/tale/bot/chart.h"
#include "games/tale/bot/trails.h"
#include "games/tale/rules/tale.h"

// How it fights the Minotaur. All but the first are cheap tricks that the rules must defeat.
typedef enum {
    TACTIC_DODGE,
    TACTIC_STAND,  // never dodges
    TACTIC_SNIPE,  // shoots from as far as the gun carries
    TACTIC_CAMP,   // stays behind one tree
    TACTIC_CIRCLE, // runs round and round him
    TACTIC_EDGE,   // steps off his ground whenever he comes near
    TACTIC_COUNT,
} Tactic;

extern const char *const TACTIC_NAMES[TACTIC_COUNT];

typedef struct {
    Ending ending;
    Tactic tactic;
    bool casual; // a new player, and not the expert
} BotPlan;

// What it remembers. None of this is part of the game's state.
typedef struct {
    BotPlan plan;
    int first_tick, deaths_allowed;
    bool meets_guardian_first;
    bool has_closed_in; // on the Minotaur, with the Super Gun
    int kills, last_kill_tick;
    Route route;
    Chart chart;
    PathField field; // through the temple
    Cell field_goal;
    Vec3 course; // the way that it is running in a fight
    Vec3 post;   // where a tactic has it stand
    bool has_post;
    Casual casual; // unused by the expert
} Bot;

// It can take over in any state. Its memory lives in `arena`.
// The casual bot, and on odd seeds the expert, calls on the guardian before going to the temple.
void bot_begin(Bot *bot, Arena *arena, const TaleWorld *world, const TaleState *state,
               BotPlan plan);
Input bot_think(Bot *bot, const TaleState *state, const TaleWorld *world);

// A bot has one life, and a time that allows for the length of the temple. One that takes over in
// mid-game has a spare life, since it may inherit a fight that is already lost.
Outcome bot_verdict(const Bot *bot, const TaleState *state, const TaleWorld *world);
// The same for a bot that has played from the first tick.
Outcome bot_outcome(const TaleState *state, const TaleWorld *world);
// Plays until there is an outcome.
Outcome bot_play(Bot *bot, TaleState *state, const TaleWorld *world);
