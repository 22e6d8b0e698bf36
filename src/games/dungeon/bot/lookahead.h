// Looks a few seconds ahead: tries walks cell by cell against a rough model of the monsters.
#pragma once

#include "games/dungeon/bot/circuit.h"
#include "games/dungeon/bot/district.h"
#include "games/dungeon/bot/hazards.h"

typedef struct {
    Cell next; // a neighbour of the hero's cell, or that cell itself
    int steps; // that he means to take in that direction before he turns
} Heading;

typedef struct {
    const DungeonState *state;
    const DungeonWorld *world;
    const Hero *hero;
    District *district; // with the hero in it
    const Sightings *threats;
    const Steps *to_goals; // he never steps where they can no longer be reached
    Cell last_choice;
    const Circuit *circuit; // that he is running; NULL for none
} Outlook;

// Working memory, which lives in `arena`.
struct Lookahead *lookahead_new(Arena *arena);

// How the best walk begins.
Heading lookahead_choose(struct Lookahead *lookahead, const Outlook *outlook);
