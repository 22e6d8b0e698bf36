// What a new player has yet to try, and the moment to ask it of him.
#pragma once

#include "games/tale/rules/tick.h"

static inline bool lesson_is_learnt(const TaleState *state, Lesson lesson) {
    return state->learnt & 1 << lesson;
}

// The control that Mark needs now and has not used, or LESSON_COUNT.
Lesson lesson_due(const TaleState *state, const TaleWorld *world);
void lessons_step(const TaleTick *tick);
