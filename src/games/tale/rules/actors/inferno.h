// The guardian's second form. He has the Minotaur's body, grown, and fights within a round arena.
#pragma once

#include "games/tale/rules/actors/guardian.h"

// A cunning one has an echo of his own, which comes next after him among the actors.
extern const ActorKind INFERNO, INFERNO_ECHO;

// The members of an ActorKind that he and his echo share.
#define INFERNO_BODY                                                                               \
    GUARDIAN_BODY(inferno, INFERNO_CLIPS, 1.35f),                                                  \
        .mode_count = MINOTAUR_MODE_COUNT, .reset = guardian_reset, .stance = guardian_stance

// Moments in his clips, in seconds.
#define INFERNO_FAN_RELEASE 0.9f
#define INFERNO_STOMP_STRIKE 0.9f

#define INFERNO_ECHO_GAP                                                                           \
    8.0f // that he puts between himself and his knot, before his echo steps out

// The band of floor that a shockwave covers is twice this wide.
#define SHOCKWAVE_HALF_WIDTH 0.35f

bool inferno_has_in_arena(const Actor *inferno, const TaleWorld *world, Vec3 point);

// Each is for the tick's `actor`.
float inferno_bearing_of_mark(const TaleTick *tick);
// Well enough to begin an attack.
bool inferno_faces_mark(const TaleTick *tick);
// One tick of the attack that he is making. Gives his next mode.
MinotaurMode inferno_attack(const TaleTick *tick);
void inferno_spread_shockwave(const TaleTick *tick);

// Whether his echo has an attack of his still to make, or is making it.
bool inferno_echo_is_busy(const Actor *echo);
