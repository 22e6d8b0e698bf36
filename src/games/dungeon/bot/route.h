// The bot's choice of where to step next: toward coins, by ways that no monster can cut off.
#pragma once

#include "games/dungeon/bot/lookahead.h"

// Working memory.
typedef struct {
    struct Spot *spots; // one for each cell
    int *queue;
    int search;  // counts them, so that spots need no clearing
    int turn;    // of the map's winning order
    int helping; // that the turn is of
    int *way;    // cells, from the item that he is going for back to his own
    int way_length;
    bool plans_loops;
    Roper roper;
    District *district;
    struct Lookahead *lookahead;
    Heading heading; // the last that it chose
} Router;

Router router_new(Arena *arena, const DungeonWorld *world);

// A neighbour of the hero's cell, or that cell itself.
Cell router_choose(Router *router, const DungeonState *state, const DungeonWorld *world,
                   const Hero *hero, const Sightings *threats);
