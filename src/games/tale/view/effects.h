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
    float minotaur_flush;
    float transfiguring; // as the Balm takes hold of the gun
    float healing, checkpoint, arrival, locked_door;
    float temple_remains, barrier_remains; // as they melt away
    float blast;                           // of the last fireball
    Vec3 blast_position, fallen_barrier;
    Wound wounds[EFFECTS_WOUNDS];
    int tracer_count; // where the last shot's pellets ended
    Vec3 tracers[EFFECTS_TRACERS];
} Effects;

// Any but a creature's own.
void effects_take_event(Effects *effects, const TaleState *state, const Level *level, Event event);
void effects_advance(Effects *effects, float seconds);

// A `count` below 1 is the chance of one.
void effects_emit_upward(Effects *effects, const ParticleKind *kind, float count, Vec3 position);
// The nearer that Mark is, within `reach`, the more.
void effects_shake_from(Effects *effects, const TaleState *state, Vec3 source, float reach);
