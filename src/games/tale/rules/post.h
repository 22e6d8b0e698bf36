// Where a critter starts, what kind it is, and what brings it out.
#pragma once

#include "engine/core/maths.h"

typedef enum {
    BREED_WATCHER,   // sprays
    BREED_HATCHLING, // small and quick; runs in and nips
    BREED_EMBER,     // large and slow; spits fireballs
    BREED_COUNT,
} Breed;

// With any cue but the first, it lies buried until that comes.
typedef enum {
    CUE_NONE,
    CUE_NEAR,   // Mark comes near
    CUE_BALM,   // Mark comes near with the Balm
    CUE_BEACON, // its wave is called
} CritterCue;

// One of the waves that a kindled beacon draws. They come in order, each when the last is dead.
typedef struct {
    int beacon; // an index into the world's
    int number; // from 1; 0 for a creature that no beacon draws
} Wave;

typedef struct {
    Vec3 feet;
    Breed breed;
    CritterCue cue;
    Wave wave;
} Post;

// The world's beacons: the island's, the temple's and then the cave's.
enum {
    ISLAND_BEACONS = 3,
    TEMPLE_BEACONS = 4, // at most
    CAVE_BEACONS = 3,
    FIRST_TEMPLE_BEACON = ISLAND_BEACONS,
    FIRST_CAVE_BEACON = FIRST_TEMPLE_BEACON + TEMPLE_BEACONS,
    BEACON_COUNT = FIRST_CAVE_BEACON + CAVE_BEACONS,
};
