// The bot's choice of where to step next: toward coins, by ways that no monster can cut off.
#pragma once

#include "games/dungeon/bot/district.h"

enum { SIGHTINGS_MAX = 32 };

// What can be told about a monster by watching it.
typedef struct {
    bool chasing;
    float pause_time;
    Temperament temperament;
    Vec3 post; // where a warden was last seen standing guard
} Manner;

// The monsters that the bot is minding.
typedef struct {
    int count;
    Vec3 places[SIGHTINGS_MAX];
    Manner manners[SIGHTINGS_MAX];
} Sightings;

typedef struct {
    Cell next; // a neighbour of the hero's cell, or that cell itself
    int steps; // that he means to take in that direction before he turns
} Heading;

// Working memory.
typedef struct {
    struct Spot *spots; // one for each cell
    int *queue;
    int search; // counts them, so that spots need no clearing
    int turn;   // of the map's winning order
    int *way;   // cells, from the item that he is going for back to his own
    int way_length;
    District *district;
    struct Foresight *foresight;
    Heading heading; // the last that it chose
} Router;

Router router_new(Arena *arena, const DungeonWorld *level);

// A neighbour of the hero's cell, or that cell itself.
Cell router_choose(Router *router, const DungeonState *state, const DungeonWorld *level,
                   const Sightings *threats);

// Seconds to wait before a cell's spikes can be crossed, by one who sets off `ahead` seconds from
// now. 0 for any other cell.
float router_spike_wait(const DungeonState *state, const DungeonWorld *level, Cell cell,
                        float ahead);
