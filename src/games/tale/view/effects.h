// What events leave behind for a moment: particles, flashes and jolts.
#pragma once

#include "engine/render/particles.h"
#include "games/tale/rules/events.h"
#include "games/tale/rules/state.h"

enum { EFFECTS_WOUNDS = 4, EFFECTS_TRACERS = 12 };

typedef struct {
    float strength;
    float bearing; // the yaw toward where it came from
} Wound;

// Each strength starts at 1 and falls to 0.
typedef struct {
    Particles particles;
    float muzzle_flash, recoil, quake, landing;
    float hit_marker, kill_marker;
    float stillness; // for which the world waits after a kill
    float minotaur_flush;
    float transfiguring; // as the Balm takes hold of the gun
    float healing, checkpoint, arrival, locked_door;
    float temple_remains, barrier_remains; // as they melt away
    float blast;                           // of the last fireball
    Vec3 blast_position;
    Wound wounds[EFFECTS_WOUNDS];
    int tracer_count; // where the last shot's pellets ended
    Vec3 tracers[EFFECTS_TRACERS];
} Effects;

void effects_take_events(Effects *effects, const TaleState *state, const Events *events);
void effects_advance(Effects *effects, float seconds);

// Keep the smoke, fires and trails going. `eye` spares those that are too far off to be seen.
void effects_feed_island(Effects *effects, const TaleWorld *world, int features, Vec3 eye,
                         float seconds);
void effects_feed_minotaur(Effects *effects, const TaleWorld *world, const Minotaur *minotaur,
                           float seconds);
void effects_feed_play(Effects *effects, const TaleWorld *world, const TaleState *state,
                       float seconds);
