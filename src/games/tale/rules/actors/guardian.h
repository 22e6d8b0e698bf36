// The body that both forms of the Minotaur share. minotaur.c, fugitive.c and inferno.c hold their
// minds.
#pragma once

#include "games/tale/rules/actors/actor.h"

typedef enum {
    MINOTAUR_IDLE = MODE_CALM,
    MINOTAUR_PATROL,
    MINOTAUR_CHASE,
    MINOTAUR_THROW,
    MINOTAUR_RECOVER,
    MINOTAUR_SEARCH,
    MINOTAUR_RETURN,
    MINOTAUR_JUMP,
    INFERNO_FAN, // from here on, the second form's alone
    INFERNO_STOMP,
    INFERNO_BRACE,
    INFERNO_CHARGE,
    INFERNO_STUN,
    MINOTAUR_MODE_COUNT,
} MinotaurMode;

typedef enum {
    MINOTAUR_CLIP_IDLE,
    MINOTAUR_CLIP_WALK,
    MINOTAUR_CLIP_RUN,
    MINOTAUR_CLIP_ROAR,
    MINOTAUR_CLIP_THROW,
    MINOTAUR_CLIP_PAW,
    MINOTAUR_CLIP_LEAP,
    MINOTAUR_CLIP_FLINCH,
    MINOTAUR_CLIP_DEATH,
    MINOTAUR_CLIP_SNIFF,
    MINOTAUR_CLIP_TANGLED,
    MINOTAUR_CLIP_KNEEL, // the first form's alone
    MINOTAUR_CLIP_SEIZE,
    MINOTAUR_CLIP_FLEE,
    MINOTAUR_CLIP_PANT,
    MINOTAUR_CLIP_SMASH,
    INFERNO_CLIP_FAN, // the second form's alone
    INFERNO_CLIP_STOMP,
    INFERNO_CLIP_BRACE,
    INFERNO_CLIP_CHARGE,
    INFERNO_CLIP_STUN,
    INFERNO_CLIP_RISE,
    INFERNO_CLIP_KNOT,
    GUARDIAN_CLIP_COUNT,
} MinotaurClip;

enum { INFERNO_ROUND = 8, GUARDIAN_FIELD_COUNT = 24 }; // attacks, before he repeats them

// Moments in his clips, in seconds.
#define MINOTAUR_RELEASE 0.7f
#define MINOTAUR_TAKE_OFF 0.4f
#define MINOTAUR_LANDING 1.1f

#define INFERNO_RISE_SECONDS 4.4f

#define WARD_RADIUS 2.4f
#define WARD_ANGLE (45 * DEGREES) // to either side of whoever he is after

extern const char *const MINOTAUR_CLIPS[GUARDIAN_CLIP_COUNT];
extern const char *const INFERNO_CLIPS[GUARDIAN_CLIP_COUNT];
extern const Field GUARDIAN_FIELDS[GUARDIAN_FIELD_COUNT];

// The members of an ActorKind that any guardian has, and those that the first form has.
#define GUARDIAN_BODY(form, form_clips, size)                                                      \
    .model = #form, .clips = (form_clips), .clip_count = GUARDIAN_CLIP_COUNT,                      \
    .death_clip = MINOTAUR_CLIP_DEATH, .hand = "palm.R", .role = ROLE_GUARDIAN, .scale = 1,        \
    .body = {.radius = (size), 4 * (size), 1}, .health = offsetof(TaleTuning, form.health),        \
    .fields = FIELDS(GUARDIAN_FIELDS), .aim_point = guardian_chest
#define MINOTAUR_BODY                                                                              \
    GUARDIAN_BODY(minotaur, MINOTAUR_CLIPS, 1), .surface = SURFACE_HIDE, .armour = SURFACE_BARRIER

// As a multiple of the first form's.
static inline float guardian_size(const Actor *actor) {
    return actor_kind(actor)->body.radius;
}

// Whether his level has him fight in a way that only the thread can beat.
static inline bool guardian_is_cunning(const Actor *actor, const TaleWorld *world) {
    return actor_spawn(actor, world)->is_cunning;
}

// Whether the treasure is in his arms, or has gone with him.
static inline bool guardian_has_treasure(const Actor *actor) {
    return actor->guardian.flight >= FLIGHT_LIFT && actor->guardian.flight <= FLIGHT_LOWER;
}

// In the middle of something that not even Mark's nearness cuts short.
static inline bool guardian_is_absorbed(const Actor *actor) {
    return actor->guardian.gesture >= GESTURE_TANGLED;
}

Vec3 guardian_eye(const Actor *actor);
Vec3 guardian_chest(const Actor *actor, const TaleWorld *world);
// Where a fireball is in his hand, in his present pose.
Vec3 guardian_palm(const Actor *actor, const TaleWorld *world);
Stance guardian_stance(const Actor *actor);

// What a mind can ask of the body, which is the tick's `actor`.

void guardian_reset(const TaleTick *tick);
void guardian_hurt(const TaleTick *tick, float damage);
void guardian_enter(const TaleTick *tick, int mode);
void guardian_begin_gesture(const TaleTick *tick, Gesture gesture);
// Whether the clip that he last started has played to its end.
bool guardian_clip_is_over(const TaleTick *tick);

// Plays out a gesture, or flinches if he has lost `flinch_damage`. True if that took this tick.
bool guardian_gesture(const TaleTick *tick, float flinch_damage);

typedef enum { THREAT_NONE, THREAT_WARN, THREAT_LEAP } Threat;

// What Mark's nearness calls for. The leap is fatal, so it never comes before a whole warning.
Threat guardian_weigh_threat(const TaleTick *tick);

// Turns at his limited rate.
void guardian_face(const TaleTick *tick, float yaw);
// Slows to a stop, without changing his clip.
void guardian_halt(const TaleTick *tick);
void guardian_stand(const TaleTick *tick);

// Walks or runs toward a point, and returns the yaw of his way.
float guardian_travel_to(const TaleTick *tick, Vec3 goal, bool running);
// Gathers speed in the clip that he is playing, without slowing for a turn.
void guardian_rush(const TaleTick *tick, Vec3 velocity);

// Follows how Mark moves, to lead a throw by.
void guardian_watch_drift(const TaleTick *tick);
// Whether the line to Mark is clear from where a fireball would leave his hand.
bool guardian_has_clear_throw(const TaleTick *tick);
void guardian_throw(const TaleTick *tick);
// One tick of the leap. True as he lands on an echo, and is caught in its thread.
bool guardian_leap(const TaleTick *tick);
