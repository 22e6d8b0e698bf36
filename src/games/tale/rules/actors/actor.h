// What every creature is and does, and the table that says how each kind differs.
#pragma once

#include "games/tale/rules/tick.h"

// How it is to be dealt with, which is all that bots, the music and the HUD need to know.
typedef enum {
    ROLE_SENTRY,   // keeps to its post, and attacks whoever it sees
    ROLE_PACK,     // harmless until its pack hunts
    ROLE_GUARDIAN, // has ground of its own, and a health bar
    ROLE_LURKER,   // cannot be slain, and is not to be shot at
} ActorRole;

typedef enum {
    STANCE_CALM,
    STANCE_RISING, // too deep in the floor to be shot
    STANCE_HUNTING,
    STANCE_ATTACKING, // it has warned of an attack, or is making it
} Stance;

// In each function, the tick's `actor` is the creature and its `mark` the creature's target.
typedef struct {
    const char *name;  // in a level's text
    const char *model; // data/models/MODEL.clm, with its hit spheres in data/tale/MODEL.spheres
    const char *const *clips;
    int clip_count, death_clip;
    const char *hand; // a bone that the rules need; may be NULL
    int mode_count;
    ActorRole role;
    Surface surface;
    Surface armour; // what a pellet that it shrugs off has struck
    float scale;    // of its model
    Body body;      // without feet
    size_t health;  // the offset of its number in TaleTuning
    Fields fields;  // its own, in the Actor's union
    bool hides_for_wave, walks_waynet;

    // It is whole, calm and at its post; this does the rest.
    void (*reset)(const TaleTick *tick);
    void (*step)(const TaleTick *tick);
    void (*hurt)(const TaleTick *tick, float damage);
    Stance (*stance)(const Actor *actor);
    // Where a shot does best.
    Vec3 (*aim_point)(const Actor *actor, const TaleWorld *world);

    // Each of the rest may be NULL.
    void (*hear_shot)(const TaleTick *tick);
    // Whether a pellet from that body would do nothing to it now.
    bool (*shrugs_off)(const Actor *actor, const TaleState *state, const Mark *shooter);
    // Sets its target, in place of the usual rule, and decides all that concerns echoes.
    void (*choose_target)(const TaleTick *tick);
    // A player has traded places with the tick's `mark`.
    void (*see_trade)(const TaleTick *tick);
    // Its cue has come. It stays hidden, to be asked again, unless this changes its mode.
    void (*appear)(const TaleTick *tick);
    // Metres by which its model is under its feet.
    float (*sunk)(const Actor *actor);
    // Makes its own fields safe, after a file has been read.
    void (*settle)(Actor *actor, const TaleWorld *world);
} ActorKind;

// Up to a NULL. kinds.c lists them.
extern const ActorKind *const ACTOR_KINDS[];
extern const Fields ACTOR_FIELDS;

static inline const ActorKind *actor_kind(const Actor *actor) {
    return ACTOR_KINDS[actor->kind];
}

static inline const Spawn *actor_spawn(const Actor *actor, const TaleWorld *world) {
    return &world->spawns[actor->id];
}

static inline const Rig *actor_rig(const Actor *actor, const TaleWorld *world) {
    return world->rigs[actor->kind];
}

// Alive, and not hidden.
static inline bool actor_is_about(const Actor *actor) {
    return actor->mode >= MODE_CALM;
}

static inline Body actor_body(const Actor *actor) {
    Body body = actor_kind(actor)->body;
    body.feet = actor->feet;
    return body;
}

static inline Stance actor_stance(const Actor *actor) {
    return actor_is_about(actor) ? actor_kind(actor)->stance(actor) : STANCE_CALM;
}

static inline bool actor_is_fighting(const Actor *actor) {
    return actor_stance(actor) >= STANCE_HUNTING;
}

static inline Vec3 actor_aim_point(const Actor *actor, const TaleWorld *world) {
    return actor_kind(actor)->aim_point(actor, world);
}

// A guardian who is running with the treasure. He keeps to his own path, whatever is on it.
static inline bool actor_is_in_flight(const Actor *actor, const TaleWorld *world) {
    return actor_spawn(actor, world)->flees &&
           (actor->mode == MODE_DEAD || !actor_kind(actor)->walks_waynet);
}

static inline bool actor_shrugs_off(const Actor *actor, const TaleState *state,
                                    const Mark *shooter) {
    return actor_kind(actor)->shrugs_off && actor_kind(actor)->shrugs_off(actor, state, shooter);
}

float actor_full_health(const Actor *actor, const TaleWorld *world);
// Where its model stands.
Vec3 actor_origin(const Actor *actor);
// Dead, and its fall, or its flight, is over.
bool actor_has_fallen(const Actor *actor, const TaleWorld *world);
// Whether the point is within the limit that its level sets it.
bool actor_may_go(const Actor *actor, const TaleWorld *world, Vec3 point);
// The level's first guardian that is about, or else the first that is dead. NULL for none.
const Actor *actor_guardian(const TaleState *state, const TaleWorld *world);

// Begins a mode, with one of its kind's clips.
void actor_enter(Actor *actor, const TaleWorld *world, int mode, int clip, bool loops);
// Turns at `rate` degrees a second.
void actor_face(Actor *actor, float yaw, float rate);
// The tick's `mark` is whoever is to blame.
void actor_hurt(const TaleTick *tick, Actor *actor, float damage);

// Adds those of the level that are about and near `mover`, other than `except`.
void actors_join_crowd(const TaleState *state, const Level *level, const Actor *except, Body mover,
                       Crowd *crowd);
