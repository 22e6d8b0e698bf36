// A bot that plays Dungeon Revival through the player's own input struct.
#pragma once

#include "games/dungeon/bot/duel.h"
#include "games/dungeon/bot/route.h"

typedef enum { SKILL_CASUAL, SKILL_EXPERT, SKILL_COUNT } Skill;

// The casual bot reacts after 250 ms.
enum { CASUAL_DELAY_TICKS = TICKS_PER_SECOND / 4 };

// What it remembers. None of this is part of the game's state.
typedef struct {
    Skill skill;
    int hero; // the index of the one that it plays
    int first_tick;
    Random random;
    Router router;
    Duel duel;
    Sightings seen[CASUAL_DELAY_TICKS + 1]; // by tick, in a ring
    struct Attack *attacks;                 // one for each monster
    Cell decided_in, next;
    float aim_error;
    Cell spikes_judged; // the last that it came up to
    bool overlooks_spikes;
    bool meant_to_hop, fluffs_hop; // in the last tick
} DungeonBot;

// Its memory lives in `arena`.
void dungeon_bot_begin(DungeonBot *bot, Arena *arena, const DungeonWorld *world,
                       const DungeonState *state, int hero, Skill skill);
// It will not plan a loop, though it may close one by chance. So it can only outlast a boss.
void dungeon_bot_forgo_lasso(DungeonBot *bot);
Input dungeon_bot_think(DungeonBot *bot, const DungeonState *state, const DungeonWorld *world);

// A bot has a time that allows for the size of the level.
Outcome dungeon_bot_verdict(const DungeonBot *bot, const DungeonState *state,
                            const DungeonWorld *world);
// Plays until there is an outcome, while any other hero stands still.
Outcome dungeon_bot_play(DungeonBot *bot, DungeonState *state, const DungeonWorld *world,
                         PathField *paths);
