// What the rest of the game may ask of the thread, and do to it. spool.c and echo.c run it.
#pragma once

#include "games/tale/rules/tick.h"

extern const Fields SPOOL_FIELDS, ECHO_FIELDS;

// Thread is paying out behind him.
static inline bool spool_is_tied(const Spool *spool) {
    return spool->mode == SPOOL_RUNNING || spool->mode == SPOOL_TAUT;
}

// He is on his way back to the knot, and nothing touches him.
static inline bool spool_is_pulling(const TaleState *state, const Mark *mark) {
    return !mark_is_echo(state, mark) && state->spools[mark - state->marks].mode == SPOOL_PULLING;
}

// Keeps the act for an echo, if the tick's `mark`, a player, has tied a knot.
void spool_note(const TaleTick *tick, TakeAct act);

// Its health is 0 while there is no such echo.
static inline const Mark *echo_body(const TaleState *state, int echo) {
    return &state->marks[MAX_PLAYERS + echo];
}

static inline bool echo_is_moving(const Echo *echo) {
    return echo->clock < echo->take.active_ticks;
}

int echoes_count(const TaleState *state);
bool echoes_are_moving(const TaleState *state);
// The number of the echo that a pull would make, or replace.
int echo_next(const TaleState *state);

void echo_forget_take(Echo *echo);
// In each, the tick's `mark` is the echo.
void echo_hurt(const TaleTick *tick, float damage);
void echo_unravel(const TaleTick *tick);

// Undoes every knot and every echo, without a sign.
void thread_clear(TaleState *state);
