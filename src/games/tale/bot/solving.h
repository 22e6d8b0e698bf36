// Performs the solutions that a level gives for its puzzles, a step at a time.
#pragma once

#include "games/tale/bot/intent.h"

// Takes up whichever solution is due. While that is still some way off, it makes getting there the
// mind's goal, and gives false, as it does if there is none.
bool solving_is_at_hand(Mind *mind);
// Begins a solution from wherever he stands.
void solving_begin(const Mind *mind, const Solution *solution);
// For the solution in hand, which it lays down once it is done or has gone wrong.
Intent solving_think(const Mind *mind);
