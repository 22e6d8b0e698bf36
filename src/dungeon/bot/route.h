// The bot's choice of where to step next: toward coins, by ways that no monster can cut off.
#pragma once

#include "dungeon/rules/dungeon.h"

enum { SIGHTINGS_MAX = 32 };

// The monsters that the bot is minding.
typedef struct {
    int count;
    Vec3 places[SIGHTINGS_MAX];
} Sightings;

// Working memory.
typedef struct {
    struct Spot *spots; // one for each cell
    int *queue;
    int search; // counts them, so that spots need no clearing
    int turn;   // of the map's winning order
} Router;

Router router_new(Arena *arena, const Level *level);

// A neighbour of the hero's cell, or that cell itself.
Cell router_choose(Router *router, const Round *round, const Level *level,
                   const Sightings *threats);
