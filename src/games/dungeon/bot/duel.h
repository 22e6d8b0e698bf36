// How the bot fights a boss: it runs laps of whatever harms him, swerves from what is marked on the
// ground, and hops what is low.
#pragma once

#include "games/dungeon/rules/state.h"

typedef struct {
    float delay;    // seconds before it reacts to a strike
    float blunders; // the share of strikes that it overlooks
    bool forgoes_laps;
    struct {
        float time; // the strike's, when last seen
        bool is_known, is_overlooked;
    } notes[MOST_STRIKES];
} Duel;

typedef struct {
    Vec3 move; // a direction
    bool hops;
} Footwork;

Footwork duel_think(Duel *duel, Random *random, const DungeonState *state,
                    const DungeonWorld *world, int hero);
