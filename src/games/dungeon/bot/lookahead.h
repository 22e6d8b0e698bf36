// Looks a few seconds ahead: tries walks cell by cell against a rough model of the monsters.
#pragma once

#include "games/dungeon/bot/outlook.h"

typedef struct {
    Cell next; // a neighbour of the hero's cell, or that cell itself
    int steps; // that he means to take in that direction before he turns
} Heading;

// Working memory, which lives in `arena`.
struct Lookahead *lookahead_new(Arena *arena);

// How the best walk begins.
Heading lookahead_choose(struct Lookahead *lookahead, const Outlook *outlook);
