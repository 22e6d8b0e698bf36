#include "games/tale/rules/beacon.h"

#include <limits.h>

static const float FIRESIDE = 2; // from the bowl to its checkpoint

// The creatures that one beacon draws.
typedef struct {
    int count, living;
    int wave;     // the first with anything left alive
    Vec3 nearest; // of that wave, to Mark
} Muster;

static void enlist(Muster *muster, const TaleState *state, int wave, bool alive, Vec3 feet) {
    Vec3 mark = state->mark.feet;
    muster->count++;
    muster->living += alive;
    if (alive && (wave < muster->wave ||
                  (wave == muster->wave &&
                   flat_distance(feet, mark) < flat_distance(muster->nearest, mark)))) {
        muster->wave = wave;
        muster->nearest = feet;
    }
}

static Muster muster_of(const TaleState *state, const TaleWorld *world, int beacon) {
    Muster muster = {.wave = INT_MAX, .nearest = world->beacons[beacon]};
    bool outdoors = beacon_place(beacon) == PLACE_ISLAND;
    for (int i = 0; i < state->prowler_count && outdoors; i++) {
        Wave wave = world->island.lairs[i].wave;
        const Prowler *prowler = &state->prowlers[i];
        if (wave.number > 0 && wave.beacon == beacon) {
            enlist(&muster, state, wave.number, prowler->mode != PROWLER_DEAD, prowler->feet);
        }
    }
    for (int i = 0; i < state->critter_count && !outdoors; i++) {
        Wave wave = world->posts[i].wave;
        const Critter *critter = &state->critters[i];
        if (wave.number > 0 && wave.beacon == beacon) {
            enlist(&muster, state, wave.number, critter->mode != CRITTER_DEAD, critter->feet);
        }
    }
    return muster;
}

static int first_in(PlaceId place) {
    static const int FIRST[PLACE_COUNT] = {0, FIRST_TEMPLE_BEACON, FIRST_CAVE_BEACON};
    return FIRST[place];
}

int beacons_in(const TaleWorld *world, PlaceId place) {
    const int counts[PLACE_COUNT] = {ISLAND_BEACONS, world->temple.lamp_count, CAVE_BEACONS};
    return counts[place];
}

int beacons_features(const TaleWorld *world, PlaceId place) {
    return ((1 << beacons_in(world, place)) - 1) * FEATURE_COLD << first_in(place);
}

int beacons_burning(const TaleState *state, const TaleWorld *world) {
    int burning = 0;
    for (int i = 0; i < beacons_in(world, state->place); i++) {
        burning += beacon_burns(state, first_in(state->place) + i);
    }
    return burning;
}

int beacon_next(const TaleState *state, const TaleWorld *world) {
    int next = -1;
    if (state->place == PLACE_CAVE) { // each concerns him only between it and its barrier
        int cavern = cave_cavern_at(&world->cave, state->mark.feet);
        next = FIRST_CAVE_BEACON + cavern;
        return cavern >= 0 && !beacon_burns(state, next) ? next : -1;
    }
    for (int i = 0; i < beacons_in(world, state->place) && !state->has_balm; i++) {
        int beacon = first_in(state->place) + i;
        if (beacon_is_kindled(state, beacon)) {
            return beacon;
        }
        next = next < 0 && !beacon_burns(state, beacon) ? beacon : next;
    }
    return next;
}

Vec3 beacon_goal(const TaleState *state, const TaleWorld *world, int beacon) {
    return beacon_is_kindled(state, beacon) ? muster_of(state, world, beacon).nearest
                                            : world->beacons[beacon];
}

bool beacon_calls(const TaleState *state, const TaleWorld *world, Wave wave) {
    return wave.number > 0 && beacon_is_kindled(state, wave.beacon) &&
           muster_of(state, world, wave.beacon).wave == wave.number;
}

float beacon_progress(const TaleState *state, const TaleWorld *world, int beacon) {
    Muster muster = muster_of(state, world, beacon);
    return 1 - (float)muster.living / (float)int_max(muster.count, 1);
}

Checkpoint beacon_checkpoint(const TaleWorld *world, int beacon) {
    PlaceId place = beacon_place(beacon);
    Vec3 feet = vec3_add(world->beacons[beacon], v3(0, 0, FIRESIDE));
    return (Checkpoint){place, world_ground(world, place, feet), PI};
}

// Its warmth heals Mark, and he returns to it after a death.
static void flare(const TaleTick *tick, int beacon, TaleEvent kind) {
    TaleState *state = tick->state;
    state->checkpoint = beacon_checkpoint(tick->world, beacon);
    state->mark.health = state_difficulty(state, tick->world)->health;
    tick_emit(tick, kind, vec3_raised(tick->world->beacons[beacon], 1.4f));
    tick_emit(tick, EVENT_HEALING, state->mark.feet);
    tick_emit(tick, EVENT_CHECKPOINT, state->mark.feet);
}

void beacon_kindle(const TaleTick *tick, int beacon) {
    tick->state->kindled |= 1 << beacon;
    flare(tick, beacon, EVENT_BEACON_KINDLED);
}

static void catch_fire(const TaleTick *tick, int beacon) {
    TaleState *state = tick->state;
    state->kindled &= ~(1 << beacon);
    state->features &= ~(FEATURE_COLD << beacon);
    flare(tick, beacon, EVENT_BEACON_CAUGHT);
    if (state->place == PLACE_CAVE) {
        tick_emit(tick, EVENT_BARRIER_FELL,
                  tick->world->cave.caverns[beacon - FIRST_CAVE_BEACON].gate);
    }
}

void beacons_step(const TaleTick *tick) {
    for (int beacon = 0; beacon < BEACON_COUNT; beacon++) {
        if (beacon_is_kindled(tick->state, beacon) &&
            muster_of(tick->state, tick->world, beacon).living == 0) {
            catch_fire(tick, beacon);
        }
    }
}
