// What the player is told as he plays: what to try next, and why something has just happened.
#pragma once

#include "games/dungeon/rules/events.h"
#include "games/dungeon/rules/state.h"

// A later one takes the place of an earlier.
typedef enum {
    REMARK_PACE,
    REMARK_HELPING,
    REMARK_TIED,
    REMARK_HOP,
    REMARK_HURT,
    REMARK_TOO_LONG,
    REMARK_COUNT
} Remark;

// Zeroed to begin with.
typedef struct {
    Lasso last_seen;
    Lasso shed;              // what his thread has been drawn away from, since he last began one
    int times[REMARK_COUNT]; // that each has been made
    Remark remark;
    float time_left; // seconds
    bool has_hopped;
} Coach;

// Once a tick. Some remarks are only for one who `is_new`.
void coach_step(Coach *coach, const DungeonState *state, const DungeonWorld *world,
                const Events *events, bool is_new);
// The key of its words, or NULL.
const char *coach_remark(const Coach *coach, const DungeonState *state);
