// The builders' fire bowls. Kindling one draws creatures in waves, and it burns once they are dead.
// The island's thaw the temple's door, the temple's wake the Balm, and each of the cave's brings
// down the barrier beyond it.
#pragma once

#include "tale/rules/tick.h"

static inline bool beacon_burns(const State *state, int beacon) {
    return !(state->features & FEATURE_COLD << beacon);
}

static inline bool beacon_is_kindled(const State *state, int beacon) {
    return state->kindled & 1 << beacon;
}

// The FEATURE_ bits of the beacons that a place has.
int beacons_features(const World *world, PlaceId place);
int beacons_in(const World *world, PlaceId place);
int beacons_burning(const State *state, const World *world);
// The one that Mark must see to next where he is, or -1.
int beacon_next(const State *state, const World *world);
// The bowl; or, once it is kindled, the nearest of the creatures that it has drawn.
Vec3 beacon_goal(const State *state, const World *world, int beacon);
// Whether a kindled beacon is calling that wave now.
bool beacon_calls(const State *state, const World *world, Wave wave);
// Of the creatures that it draws, the share that is dead.
float beacon_progress(const State *state, const World *world, int beacon);
// Where Mark returns to after a death.
Checkpoint beacon_checkpoint(const World *world, int beacon);

void beacon_kindle(const Tick *tick, int beacon);
void beacons_step(const Tick *tick);
