// A player's body, Mark: looking, walking, being seen and being hurt.
#pragma once

#include "games/tale/rules/tick.h"

Body mark_body(const Mark *mark);
Vec3 mark_eye(const Mark *mark);
float mark_resting_eye_height(const Mark *mark);
// Where enemies aim.
Vec3 mark_chest(const Mark *mark);
// The distance from a point to his body; negative inside it.
float mark_distance(const Mark *mark, Vec3 point);

// The players that `body` could bump into, other than `except`. Nobody bumps into an echo.
Crowd marks_crowd(const TaleState *state, const Mark *except, Body body);
// The same, and the creatures.
Crowd mark_crowd(const TaleState *state, const TaleWorld *world, const Mark *except, Body body);

// Someone on the lookout for him.
typedef struct {
    Vec3 eye;
    float yaw;
    float sight;       // metres, while he stands upright
    float sight_angle; // degrees to either side
} Watcher;

bool mark_is_seen(const TaleTick *tick, Watcher watcher);

// Stands him still, with all that he has as it was.
void mark_place(Mark *mark, Spot spot);

// Whether he would be on open ground as `body`, and clear of everyone else.
bool mark_has_footing(const Mark *mark, Body body, const TaleState *state, const TaleWorld *world);
// Moves him to the nearest open ground, if he is not on it.
void mark_find_footing(Mark *mark, const TaleState *state, const TaleWorld *world);

// If so, also gives where one climbs out.
bool mark_is_down_a_pit(const Mark *mark, const Place *place, Spot *way_out);
// Adds a tick at his speed to his footsteps, if he is on the ground. True as a foot comes down.
bool mark_count_stride(Mark *mark);

// Each of these is for the tick's `mark`.
void mark_look(const TaleTick *tick);
void mark_move(const TaleTick *tick);
// `damage` is before difficulty. `toward_source` is a unit vector.
void mark_hurt(const TaleTick *tick, Harm harm, float damage, Vec3 toward_source);
// Up to his full health. False if he has no need of it, or is past its help.
bool mark_heal(const TaleTick *tick, float points);
