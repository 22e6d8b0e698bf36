// What the Minotaur's mind can ask of his body. For minotaur_mind.c alone.
#pragma once

#include "tale/rules/minotaur.h"

void minotaur_enter(const Tick *tick, MinotaurMode mode);
void minotaur_begin_gesture(const Tick *tick, Gesture gesture);
// Whether the clip that he last started has played to its end.
bool minotaur_clip_is_over(const Tick *tick);

// Turns at his limited rate.
void minotaur_face(const Tick *tick, float yaw);
// Slows to a stop, without changing his clip.
void minotaur_halt(const Tick *tick);
void minotaur_stand(const Tick *tick);

bool minotaur_is_at_marker(const Tick *tick);
// Walks or runs toward his waymarker, and returns the yaw of his way.
float minotaur_travel(const Tick *tick, bool running);

// Follows how Mark moves, to lead a throw by.
void minotaur_watch_drift(const Tick *tick);
// Whether the line to Mark is clear from where a fireball would leave his hand.
bool minotaur_has_clear_throw(const Tick *tick);
void minotaur_throw(const Tick *tick);
// One tick of the leap.
void minotaur_leap(const Tick *tick);
