// Looks a few seconds ahead: tries walks cell by cell against a rough model of the monsters.
#pragma once

#include "games/dungeon/bot/route.h"

typedef struct {
    const DungeonState *state;
    const DungeonWorld *level;
    District *district; // with the hero in it
    const Sightings *threats;
    const Steps *to_goals; // he never steps where they can no longer be reached
    Cell last_choice;
} Outlook;

// Working memory, which lives in `arena`.
struct Foresight *foresight_new(Arena *arena);

// How the best walk begins.
Heading foresight_choose(struct Foresight *foresight, const Outlook *outlook);
