// What the bot steers clear of: the monsters that it has seen, and spikes.
#pragma once

#include "games/dungeon/rules/state.h"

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

// Seconds to wait before a cell's spikes can be crossed, by one who sets off `ahead` seconds from
// now. 0 for any other cell.
float spikes_wait(const DungeonState *state, const DungeonWorld *world, Cell cell, float ahead);
// Whether a hero who runs on as he does is about to meet a sail.
bool sail_is_near(const DungeonState *state, const DungeonWorld *world, const Hero *hero);
