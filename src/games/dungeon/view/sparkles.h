// What the news leaves behind for a moment: particles, floating figures and flashes.
#pragma once

#include "games/dungeon/rules/dungeon.h"
#include "games/dungeon/view/toys.h"

enum { SPARKLES_POPUPS = 12 };

// A score, or an exclamation mark if `amount` is 0.
typedef struct {
    Vec3 position;
    int amount;
    float strength;
} Popup;

// Each strength starts at 1 and falls to 0.
typedef struct {
    Particles particles;
    Popup popups[SPARKLES_POPUPS];
    int next_popup;
    float strengths[DUNGEON_EVENT_COUNT]; // of the last news of each kind, over a second or so
} Sparkles;

void sparkles_take_events(Sparkles *sparkles, const Events *events);
void sparkles_advance(Sparkles *sparkles, float seconds);
// Keeps going what lasts: a teleport's trail, and the confetti of a win. Call it once a tick.
void sparkles_feed(Sparkles *sparkles, const DungeonState *state, Theme theme);
