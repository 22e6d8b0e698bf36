// What a new player has yet to try, and the moment to ask it of him.
#pragma once

#include "tale/rules/tick.h"

static inline bool lesson_is_learnt(const State *state, Lesson lesson) {
    return state->learnt & 1 << lesson;
}

// The control that Mark needs now and has not used, or LESSON_COUNT.
Lesson lesson_due(const State *state, const World *world);
void lessons_step(const Tick *tick);
