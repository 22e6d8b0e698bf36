// Ah Beng's journal: the stones that have been read, and the endings that they open. A page is an
// index into the world's stones.
#pragma once

#include "games/tale/rules/state.h"

static inline const Device *journal_stone(const TaleWorld *world, int page) {
    return &world->devices[world->stones[page]];
}

static inline bool journal_has_read(const TaleState *state, const TaleWorld *world, int page) {
    return state_devices(state)[world->stones[page]].on;
}

int journal_pages_read(const TaleState *state, const TaleWorld *world);
// Of the level where the players are.
int journal_pages_left_here(const TaleState *state, const TaleWorld *world);
// Whether no exit that is still there leads to that page's level.
bool journal_page_is_lost(const TaleState *state, const TaleWorld *world, int page);

int journal_pages_needed(Ending ending);
// Whether enough has been read to choose that ending.
bool journal_offers(const TaleState *state, const TaleWorld *world, Ending ending);
