// How the player stands with each map of a list. That takes the map's world, which is slow to load
// if it is large, so worlds are loaded one at a time, off the frame.
#pragma once

#include "shell/own_maps.h"
#include "shell/profile.h"

typedef struct {
    Board board; // its `world` is 0 until it is loaded, and for a map that cannot be won
    int stars;
    bool is_read; // as far as its header, which may name its board
    bool is_large;
    bool is_loaded; // and so all of the above is known
} Standing;

typedef struct Standings Standings;

// Lasts until `arena` is released, and borrows the maps and the profile.
Standings *standings_new(Arena *arena, OwnMaps maps, Profile *profile);
// Gives what is known so far, and begins to find out more unless it is busy with another map.
const Standing *standings_ask(Standings *standings, int index);
// Waits for all that can be known.
const Standing *standings_wait(Standings *standings, int index);
