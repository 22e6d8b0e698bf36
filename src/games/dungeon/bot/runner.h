// A bot that plays Dungeon Revival through the player's own input struct.
#pragma once

#include "games/dungeon/bot/route.h"

typedef enum { SKILL_CASUAL, SKILL_EXPERT, SKILL_COUNT } Skill;
extern const char *const SKILL_NAMES[SKILL_COUNT];

// The casual bot reacts after 250 ms.
enum { CASUAL_DELAY_TICKS = TICKS_PER_SECOND / 4 };

// What it remembers. None of this is part of the game's state.
typedef struct {
    Skill skill;
    int first_tick;
    Random random;
    Router router;
    Sightings seen[CASUAL_DELAY_TICKS + 1]; // by tick, in a ring
    struct Attack *attacks;                 // one for each monster
    Cell decided_in, next;
    float aim_error;
    Cell spikes_judged; // the last that it came up to
    bool overlooks_spikes;
} Runner;

// Its memory lives in `arena`.
void runner_begin(Runner *runner, Arena *arena, const DungeonWorld *level,
                  const DungeonState *state, Skill skill);
Input runner_think(Runner *runner, const DungeonState *state, const DungeonWorld *level);

// A bot has a time that allows for the size of the level.
Outcome runner_verdict(const Runner *runner, const DungeonState *state, const DungeonWorld *level);
// Plays until there is an outcome.
Outcome runner_play(Runner *runner, DungeonState *state, const DungeonWorld *level,
                    PathField *paths);
