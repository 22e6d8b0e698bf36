// What events leave behind for a moment: particles, floating figures and flashes.
#pragma once

#include "games/dungeon/rules/dungeon.h"
#include "games/dungeon/view/coach.h"
#include "games/dungeon/view/guide.h"
#include "games/dungeon/view/haul.h"
#include "games/dungeon/view/lasso_view.h"

enum { MOST_POPUPS = 12 };

// A score, or an exclamation mark if `amount` is 0.
typedef struct {
    Vec3 position;
    int amount;
    float strength;
} Popup;

// Each strength starts at 1 and falls to 0.
typedef struct {
    Particles particles;
    LassoView lasso;
    Haul haul;
    Guide guides[MAX_PLAYERS];
    Coach coach;
    int arrived;    // of its coins, since the last tick
    int haul_total; // of the last loop that caught any
    Popup popups[MOST_POPUPS];
    int next_popup;
    float strengths[DUNGEON_EVENT_COUNT]; // of the last event of each kind, over a second or so
    int actors[DUNGEON_EVENT_COUNT];      // the same
} DungeonEffects;

void dungeon_effects_take_events(DungeonEffects *effects, const DungeonWorld *world,
                                 const Events *events);
void dungeon_effects_advance(DungeonEffects *effects, float seconds);
// Keeps going what lasts: a teleport's trail, and the confetti of a win. Call it once a tick.
void dungeon_effects_feed(DungeonEffects *effects, const DungeonState *state, const Hero *hero,
                          const DungeonWorld *world);
