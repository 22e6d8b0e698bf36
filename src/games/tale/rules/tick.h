// What each part of the rules is handed while one tick is worked out.
#pragma once

#include "games/tale/rules/events.h"
#include "games/tale/rules/input.h"
#include "games/tale/rules/state.h"

typedef struct {
    TaleState *state;
    const TaleWorld *world;
    const TaleTuning *tuning;
    Place place; // where Mark was when the tick began
    Input input;
    int pressed; // the buttons that were not down in the tick before
    Events *events;
} TaleTick;

static inline Minotaur *tick_guardian(const TaleTick *tick) {
    return state_guardian_to_change(tick->state);
}

static inline void tick_emit(const TaleTick *tick, TaleEvent kind, Vec3 position) {
    events_add(tick->events, (Event){.kind = kind, .position = position});
}
