// What the mind of either form can ask of his body. For minotaur_mind.c and inferno.c alone.
#pragma once

#include "games/tale/rules/minotaur.h"

void minotaur_enter(const TaleTick *tick, MinotaurMode mode);
void minotaur_begin_gesture(const TaleTick *tick, Gesture gesture);
// Whether the clip that he last started has played to its end.
bool minotaur_clip_is_over(const TaleTick *tick);

// Plays out a gesture, or flinches if he has lost `flinch_damage`. True if that took this tick.
bool minotaur_gesture(const TaleTick *tick, float flinch_damage);

typedef enum { THREAT_NONE, THREAT_WARN, THREAT_LEAP } Threat;

// What Mark's nearness calls for. The leap is fatal, so it never comes before a whole warning.
Threat minotaur_weigh_threat(const TaleTick *tick);

// Turns at his limited rate.
void minotaur_face(const TaleTick *tick, float yaw);
// Slows to a stop, without changing his clip.
void minotaur_halt(const TaleTick *tick);
void minotaur_stand(const TaleTick *tick);

// Walks or runs toward a point, and returns the yaw of his way.
float minotaur_travel_to(const TaleTick *tick, Vec3 goal, bool running);
// Gathers speed in the clip that he is playing, without slowing for a turn.
void minotaur_rush(const TaleTick *tick, Vec3 velocity);

// Follows how Mark moves, to lead a throw by.
void minotaur_watch_drift(const TaleTick *tick);
// Whether the line to Mark is clear from where a fireball would leave his hand.
bool minotaur_has_clear_throw(const TaleTick *tick);
void minotaur_throw(const TaleTick *tick);
// One tick of the leap.
void minotaur_leap(const TaleTick *tick);
