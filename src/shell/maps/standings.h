// How the player stands with each map of a list. That takes the map's world, which is slow to load
// if it is large, so worlds are loaded one at a time, off the frame.
#pragma once

#include "shell/maps/proof_badge.h"
#include "shell/own_maps.h"
#include "shell/profile.h"

typedef struct {
    Board board; // its `world` is 0 until it is loaded, and for a map that cannot be won
    int stars;
    bool is_read; // as far as its header, which may name its board
    bool is_large;
    bool is_loaded;   // and so all of the above is known
    ProofBadge proof; // see standings_prove
} Standing;

typedef struct Standings Standings;

// Lasts until `arena` is released, and borrows the maps and the profile.
Standings *standings_new(Arena *arena, OwnMaps maps, Profile *profile);
// Gives what is known so far, and begins to find out more unless it is busy with another map.
const Standing *standings_ask(Standings *standings, int index);
// Waits for all that can be known.
const Standing *standings_wait(Standings *standings, int index);
// Waits for whatever is being loaded.
void standings_rest(Standings *standings);
// Plays a frame's share of the map's proof, or all of it `at_once`. True when no more is to be
// done. That of a large map stays undecided, since loading one would hold up the frame.
bool standings_prove(Standings *standings, int index, bool at_once);
