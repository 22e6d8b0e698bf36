#include "games/tale/rules/actors/waves.h"

#include <limits.h>

Muster wave_muster(const TaleState *state, const TaleWorld *world, const Device *beacon,
                   Vec3 from) {
    Muster muster = {.wave = INT_MAX, .nearest = beacon->position};
    EACH_ACTOR(const Actor, actor, state, &world->levels[beacon->level]) {
        const Spawn *spawn = &world->spawns[actor->id];
        if (spawn->wave == 0 || spawn->beacon != device_index(world, beacon)) {
            continue;
        }
        bool alive = actor->mode != MODE_DEAD;
        muster.count++;
        muster.living += alive;
        if (alive && (spawn->wave < muster.wave ||
                      (spawn->wave == muster.wave &&
                       flat_distance(actor->feet, from) < flat_distance(muster.nearest, from)))) {
            muster.wave = spawn->wave;
            muster.nearest = actor->feet;
        }
    }
    return muster;
}

bool wave_is_due(const TaleState *state, const Spawn *spawn) {
    return spawn->wave > 0 && state_devices(state)[spawn->beacon].busy;
}

bool wave_is_called(const TaleState *state, const TaleWorld *world, const Spawn *spawn) {
    return wave_is_due(state, spawn) &&
           wave_muster(state, world, &world->devices[spawn->beacon], v3(0, 0, 0)).wave ==
               spawn->wave;
}

float wave_progress(const TaleState *state, const TaleWorld *world, const Device *beacon) {
    Muster muster = wave_muster(state, world, beacon, v3(0, 0, 0));
    return 1 - (float)muster.living / (float)int_max(muster.count, 1);
}
