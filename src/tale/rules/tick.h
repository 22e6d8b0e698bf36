// What each part of the rules is handed while one tick is worked out.
#pragma once

#include "tale/rules/events.h"
#include "tale/rules/input.h"
#include "tale/rules/state.h"

typedef struct {
    State *state;
    const World *world;
    const Tuning *tuning;
    Place place; // where Mark was when the tick began
    Input input;
    int pressed; // the buttons that were not down in the tick before
    Events *events;
} Tick;

static inline Minotaur *tick_guardian(const Tick *tick) {
    return state_guardian_to_change(tick->state);
}

static inline void tick_emit(const Tick *tick, EventKind kind, Vec3 position) {
    events_add(tick->events, (Event){.kind = kind, .position = position});
}
