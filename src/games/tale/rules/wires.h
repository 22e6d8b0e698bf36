// What the names in a level's conditions come to, in a state.
#pragma once

#include "games/tale/rules/state.h"

// Those of `mark`, and of a creature or a group. Each device's are in its kind.
extern const char *const MARK_OUTPUTS[];
extern const char *const ACTOR_OUTPUTS[];

// False for a condition that was not given.
bool wire_is_on(Condition condition, const TaleState *state, const TaleWorld *world);

// True for one that was not given.
static inline bool wire_allows(Condition condition, const TaleState *state,
                               const TaleWorld *world) {
    return condition.count == 0 || wire_is_on(condition, state, world);
}

// True only if it is off, and rests on nothing that can be undone, such as a death.
bool wire_was_never_on(Condition condition, const TaleState *state, const TaleWorld *world);

// What its name alone stands for: a device is on, or a group is dead.
bool source_is_on(const Source *source, const TaleState *state, const TaleWorld *world);
