// Mazes from a seed, as the text of a map. Each can be won, and has loops to escape by. A dungeon
// has courts of coins for the lasso, which are served in helpings.
#pragma once

#include "engine/maze/dungeon_map.h"

enum { GENERATE_MIN_SIDE = 7 };

typedef struct {
    uint64_t seed;
    int width, height; // from GENERATE_MIN_SIDE to MAP_MAX_SIDE
    int stage;         // of a dungeon, from 1: later ones have more monsters and devices
    bool is_plain;     // a dungeon of passages alone, with a coin in each
    int rush_time;     // seconds, for a dungeon that is a Rush; else 0
} Recipe;

// The text lives in `arena`.
Text generate_temple(Arena *arena, Recipe recipe);
Text generate_dungeon(Arena *arena, Recipe recipe);

// The recipe for one stage of the endless mode.
Recipe generate_endless_recipe(uint64_t seed, int stage);
Recipe generate_rush_recipe(uint64_t seed);
