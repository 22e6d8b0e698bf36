// The creatures that a kindled beacon draws. They come in waves, each when the last is dead.
#pragma once

#include "games/tale/rules/state.h"

typedef struct {
    int count, living;
    int wave;     // the first with anything left alive
    Vec3 nearest; // of that wave; the beacon's foot if there is none
} Muster;

// `from` is the point that `nearest` is nearest to.
Muster wave_muster(const TaleState *state, const TaleWorld *world, const Device *beacon, Vec3 from);
// Whether its beacon is kindled.
bool wave_is_due(const TaleState *state, const Spawn *spawn);
// The same, and every earlier wave is dead.
bool wave_is_called(const TaleState *state, const TaleWorld *world, const Spawn *spawn);
// Of the creatures that it draws, the share that is dead.
float wave_progress(const TaleState *state, const TaleWorld *world, const Device *beacon);
