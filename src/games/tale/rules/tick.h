// What each part of the rules is handed while one tick is worked out.
#pragma once

#include "games/tale/rules/events.h"
#include "games/tale/rules/input.h"
#include "games/tale/rules/state.h"

typedef struct {
    TaleState *state;
    const TaleWorld *world;
    const TaleTuning *tuning;
    const Level *level;
    Place place;
    Events *events;
    Mark *mark;   // the player or echo whose turn it is; in an actor's turn, its target
    Actor *actor; // NULL except in an actor's turn
    Input input;  // that player's
    int pressed;  // his buttons that were not down in the tick before
} TaleTick;

// In the first player's turn, with no input.
static inline TaleTick tick_begin(TaleState *state, const TaleWorld *world, Events *events) {
    return (TaleTick){
        state,  world,       &world->tuning, state_level(state, world), state_place(state, world),
        events, state->marks};
}

static inline TaleTick tick_for_mark(const TaleTick *tick, int player) {
    TaleTick turn = *tick;
    turn.mark = &tick->state->marks[player];
    turn.actor = NULL;
    return turn;
}

static inline TaleTick tick_for_actor(const TaleTick *tick, Actor *actor) {
    TaleTick turn = *tick;
    turn.mark = &tick->state->marks[actor->target];
    turn.actor = actor;
    return turn;
}

static inline int tick_player(const TaleTick *tick) {
    return (int)(tick->mark - tick->state->marks);
}

static inline DeviceState *tick_device(const TaleTick *tick, const Device *device) {
    return &state_devices_to_change(tick->state)[device_index(tick->world, device)];
}

// An event's actor is whoever's turn it is: a body's number, or MAX_BODIES and an actor's id.
static inline void tick_report(const TaleTick *tick, Event event) {
    event.actor = tick->actor ? MAX_BODIES + tick->actor->id : tick_player(tick);
    events_add(tick->events, event);
}

static inline void tick_emit(const TaleTick *tick, TaleEvent kind, Vec3 position) {
    tick_report(tick, (Event){.kind = kind, .position = position});
}
