// The body that both forms of the Minotaur share. minotaur.c and inferno.c hold their minds.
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
    MINOTAUR_CLIP_COUNT,
    INFERNO_CLIP_FAN = MINOTAUR_CLIP_COUNT, // the second form has all of the above, and these
    INFERNO_CLIP_STOMP,
    INFERNO_CLIP_BRACE,
    INFERNO_CLIP_CHARGE,
    INFERNO_CLIP_STUN,
    INFERNO_CLIP_COUNT,
} MinotaurClip;

enum { INFERNO_ROUND = 8, GUARDIAN_FIELD_COUNT = 14 }; // attacks, before he repeats them

// Moments in his clips, in seconds.
#define MINOTAUR_RELEASE 0.7f
#define MINOTAUR_TAKE_OFF 0.4f
#define MINOTAUR_LANDING 1.1f

extern const char *const GUARDIAN_CLIPS[INFERNO_CLIP_COUNT];
extern const Field GUARDIAN_FIELDS[GUARDIAN_FIELD_COUNT];

// As a multiple of the first form's.
static inline float guardian_size(const Actor *actor) {
    return actor_kind(actor)->body.radius;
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
// One tick of the leap.
void guardian_leap(const TaleTick *tick);
