// What happened in one tick, for a view to turn into particles and sounds.
#pragma once

#include "engine/core/maths.h"

enum { ACTOR_NONE = -1 };

typedef struct {
    int kind; // each game has its own list
    Vec3 position;
    Vec3 direction;
    int surface; // that was struck or trodden on
    int amount;
    // Who did it, or to whom it was done, as each game numbers them. One from a replay's track may
    // be any number from ACTOR_NONE up, so check it before using it as an index.
    int actor;
} Event;

enum { EVENTS_MAX = 256 };

typedef struct {
    int count;
    Event items[EVENTS_MAX];
} Events;

// The rules never read events back, so dropping one from a full tick changes nothing in play.
static inline void events_add(Events *events, Event event) {
    if (events->count < EVENTS_MAX) {
        events->items[events->count++] = event;
    }
}

static inline bool events_include(const Events *events, int kind) {
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind) {
            return true;
        }
    }
    return false;
}
