// The builders' fire bowls. Kindling one draws creatures in waves, and it burns once they are dead.
// The island's thaw the temple's door, the temple's wake the Balm, and each of the cave's brings
// down the barrier beyond it.
#pragma once

#include "games/tale/rules/tick.h"

static inline bool beacon_burns(const TaleState *state, int beacon) {
    return !(state->features & FEATURE_COLD << beacon);
}

static inline bool beacon_is_kindled(const TaleState *state, int beacon) {
    return state->kindled & 1 << beacon;
}

// The FEATURE_ bits of the beacons that a place has.
int beacons_features(const TaleWorld *world, PlaceId place);
int beacons_in(const TaleWorld *world, PlaceId place);
int beacons_burning(const TaleState *state, const TaleWorld *world);
// The one that Mark must see to next where he is, or -1.
int beacon_next(const TaleState *state, const TaleWorld *world);
// The bowl; or, once it is kindled, the nearest of the creatures that it has drawn.
Vec3 beacon_goal(const TaleState *state, const TaleWorld *world, int beacon);
// Whether a kindled beacon is calling that wave now.
bool beacon_calls(const TaleState *state, const TaleWorld *world, Wave wave);
// Of the creatures that it draws, the share that is dead.
float beacon_progress(const TaleState *state, const TaleWorld *world, int beacon);
// Where Mark returns to after a death.
Checkpoint beacon_checkpoint(const TaleWorld *world, int beacon);

void beacon_kindle(const TaleTick *tick, int beacon);
void beacons_step(const TaleTick *tick);
