// What the level asks of the players now. The HUD, the compass and the bots all go by this.
#pragma once

#include "games/tale/rules/state.h"

// The first open goal after `after`, or the very first if that is NULL. NULL if there is none.
const Goal *goal_next(const Goal *after, const TaleState *state, const TaleWorld *world);

static inline const Goal *goal_now(const TaleState *state, const TaleWorld *world) {
    return goal_next(NULL, state, world);
}

// NULL if its target is a creature.
const Device *goal_device(const Goal *goal, const TaleWorld *world);
// Of its target's creatures, the living one nearest to `from`, or else the first. NULL for a
// device.
const Actor *goal_actor(const Goal *goal, const TaleState *state, Vec3 from);
// Where a player at `from` must go for it.
Vec3 goal_destination(const Goal *goal, const TaleState *state, const TaleWorld *world, Vec3 from);
// Where the compass points. False while he must find the way himself. `goal` may be NULL.
bool goal_compass(const Goal *goal, const TaleState *state, const TaleWorld *world, Vec3 from,
                  Vec3 *point);

// The first of the level's hints that applies, or NULL.
const Hint *hint_now(const TaleState *state, const TaleWorld *world);
