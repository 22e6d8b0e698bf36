// What the bot knows as it looks ahead.
#pragma once

#include "games/dungeon/bot/circuit.h"
#include "games/dungeon/bot/district.h"
#include "games/dungeon/bot/hazards.h"

typedef struct {
    const DungeonState *state;
    const DungeonWorld *world;
    const Hero *hero;
    District *district; // with the hero in it
    const Sightings *threats;
    const Steps *to_goals; // he never steps where they can no longer be reached
    Cell last_choice;
    const Circuit *circuit; // that he is running; NULL for none
    bool plans_loops;
} Outlook;
