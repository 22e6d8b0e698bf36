// What happened in one tick, for a view to turn into particles and sounds.
#pragma once

#include "engine/core/maths.h"

typedef struct {
    int kind; // each game has its own list
    Vec3 position;
    Vec3 direction;
    int surface; // that was struck or trodden on
    int amount;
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
