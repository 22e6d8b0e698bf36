#include "games/tale/rules/thread/thread.h"

static const Field SPOOL[] = {
    {FIELD_INT, offsetof(Spool, mode), 0, SPOOL_MODE_COUNT - 1},
    {FIELD_TIMER, offsetof(Spool, time)},
};
const Fields SPOOL_FIELDS = FIELDS(SPOOL);

static const Field ECHO[] = {
    {FIELD_INT, offsetof(Echo, clock), 0, TAKE_MOST_TICKS},
    {FIELD_TIMER, offsetof(Echo, age), .seen = 1},
};
const Fields ECHO_FIELDS = FIELDS(ECHO);

void spool_note(const TaleTick *tick, TakeAct act) {
    Spool *spool = &tick->state->spools[tick_player(tick)];
    if (spool_is_tied(spool)) {
        take_add_act(&spool->take, act);
    }
}

int echoes_count(const TaleState *state) {
    int count = 0;
    for (int i = 0; i < MAX_ECHOES; i++) {
        count += echo_body(state, i)->health > 0;
    }
    return count;
}

bool echoes_are_moving(const TaleState *state) {
    bool moving = false;
    for (int i = 0; i < MAX_ECHOES; i++) {
        moving |= echo_body(state, i)->health > 0 && echo_is_moving(&state->echoes[i]);
    }
    return moving;
}

int echo_next(const TaleState *state) {
    int chosen = 0;
    for (int i = 1; i < state->echoes_allowed; i++) {
        if (echo_body(state, chosen)->health > 0 &&
            (echo_body(state, i)->health <= 0 ||
             state->echoes[i].age > state->echoes[chosen].age)) {
            chosen = i;
        }
    }
    return chosen;
}

void echo_forget_take(Echo *echo) {
    echo->clock = 0;
    take_begin(&echo->take, (TakePose){0});
}

void echo_hurt(const TaleTick *tick, float damage) {
    tick->mark->health -= damage;
    if (tick->mark->health <= 0) {
        echo_unravel(tick);
    } else {
        tick_emit(tick, EVENT_ECHO_HURT, tick->mark->feet);
    }
}

void echo_unravel(const TaleTick *tick) {
    int echo = tick_player(tick) - MAX_PLAYERS;
    tick->mark->health = 0;
    echo_forget_take(&tick->state->echoes[echo]);
    tick_report(tick, (Event){EVENT_ECHO_ENDED, tick->mark->feet, .amount = echo});
}

void thread_clear(TaleState *state) {
    for (int i = 0; i < MAX_ECHOES; i++) {
        state->marks[MAX_PLAYERS + i].health = 0;
        echo_forget_take(&state->echoes[i]);
    }
    for (Spool *spool = state->spools; spool < state->spools + MAX_PLAYERS; spool++) {
        spool->mode = SPOOL_WOUND;
        take_begin(&spool->take, (TakePose){0});
    }
}
