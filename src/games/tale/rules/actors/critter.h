// Critters: one big eye on legs. A watcher sprays, a hatchling runs in and nips, and an ember spits
// fireballs.
#pragma once

#include "games/tale/rules/actors/actor.h"

extern const ActorKind WATCHER, HATCHLING, EMBER;

// The `amount` of a critter's events. Files hold these numbers.
typedef enum { BREED_WATCHER, BREED_HATCHLING, BREED_EMBER, BREED_COUNT } Breed;

typedef enum {
    CRITTER_WAIT = MODE_CALM,
    CRITTER_WALK, // toward Mark
    CRITTER_SPRAY,
    CRITTER_LOOK, // toward a shot that it heard
    CRITTER_FLINCH,
    CRITTER_RISE, // out of the floor
    CRITTER_MODE_COUNT,
} CritterMode;

typedef enum {
    CRITTER_CLIP_IDLE,
    CRITTER_CLIP_WALK,
    CRITTER_CLIP_SPRAY,
    CRITTER_CLIP_FLINCH,
    CRITTER_CLIP_DEATH,
    CRITTER_CLIP_COUNT,
} CritterClip;

#define CRITTER_RISE_SECONDS 1.1f
#define CRITTER_SPIT_MOMENT 0.6f // in the spray clip
// After its death: until the Super Gun's wound bursts it, and until the body has sunk away.
#define CRITTER_BURST_MOMENT 0.25f
#define CRITTER_GONE_SECONDS 2.5f

Breed critter_breed(const Actor *critter);
// The middle of the eye, at rest.
Vec3 critter_eye(const Actor *critter, const TaleWorld *world);
