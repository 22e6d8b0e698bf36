// The beaten Minotaur's flight with the treasure: the steps of it that the island and the chase
// share, and the island's part. fugitive.c has the chase.
#pragma once

#include "games/tale/rules/actors/guardian.h"

#define FLIGHT_ARMS_LENGTH 1.8f // from his feet to what he picks up
#define FLIGHT_GRASP 0.65f      // seconds into the clip, at which his hand closes or opens
#define FLIGHT_SEIZE_SECONDS 1.4f

// Each is for the tick's `actor`.

// Begins that step, with its clip.
void flight_enter(const TaleTick *tick, Flight flight);
// Heads for a point, through whatever is there, at the height that he has. His clip keeps pace.
void flight_hasten(const TaleTick *tick, Vec3 goal, float speed);
// Comes to a stop, facing a point.
void flight_pause(const TaleTick *tick, Vec3 facing);
// One tick for a first form who is beaten, and `flees`.
void flight_step(const TaleTick *tick);
