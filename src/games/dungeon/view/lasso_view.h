// The heroes' threads: trailing, glowing where they can be closed, pulling tight and being dropped.
#pragma once

#include "games/dungeon/rules/events.h"
#include "games/dungeon/rules/loop.h"
#include "games/dungeon/view/characters.h"

enum { MOST_SNAPS = 3 };

// A loop that has closed.
typedef struct {
    Loop loop;
    int hero;
    float time_left; // seconds
} Snap;

typedef struct {
    Lasso last_seen;
    float glows[LASSO_MOST]; // for each slot, from 0 to 1
    Loop promise;            // the nearest loop that a straight run would close
    float promise_strength;  // from 0 to 1
    bool is_promised;        // and not just fading away
    Lasso dropped;
    float dropped_left; // seconds
} Trail;

typedef struct {
    Trail trails[MAX_PLAYERS];
    Snap snaps[MOST_SNAPS];
    int next_snap;
} LassoView;

void lasso_view_reset(LassoView *view, const DungeonState *state);
void lasso_view_take_tick(LassoView *view, const DungeonState *state, const DungeonWorld *world,
                          const Events *events);
void lasso_view_advance(LassoView *view, float seconds);
// After everything solid.
void lasso_view_draw(const LassoView *view, const DungeonDrawing *drawing,
                     const DungeonMoment *moment);
