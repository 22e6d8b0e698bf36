// Mark: looking, walking, being seen and being hurt.
#pragma once

#include "games/tale/rules/tick.h"

Body mark_body(const Mark *mark);
Vec3 mark_eye(const Mark *mark);
// Where enemies aim.
Vec3 mark_chest(const Mark *mark);
// The distance from a point to his body; negative inside it.
float mark_distance(const Mark *mark, Vec3 point);

// The living enemies that he could bump into, were `body` his.
Crowd mark_crowd(const TaleState *state, Body body);

// Someone on the lookout for him.
typedef struct {
    Vec3 eye;
    float yaw;
    float sight;       // metres, while he stands upright
    float sight_angle; // degrees to either side
} Watcher;

bool mark_is_seen(const TaleTick *tick, Watcher watcher);

// Stands him still, with his health and gun as they were.
void mark_place(Mark *mark, Vec3 feet, float yaw);

void mark_look(const TaleTick *tick);
void mark_move(const TaleTick *tick);
// `damage` is before difficulty. `toward_source` is a unit vector.
void mark_hurt(const TaleTick *tick, Harm harm, float damage, Vec3 toward_source);
