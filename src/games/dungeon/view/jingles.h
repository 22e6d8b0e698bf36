// Which sound goes with which news.
#pragma once

#include "engine/audio/bank.h"
#include "games/dungeon/rules/dungeon.h"

typedef struct {
    Bank *bank;
    int last_play_tick;
    Audio *audio;
    int last_tick;
    bool had_power, was_flying; // at that tick
} Jingles;

// They last until `arena` is released.
bool jingles_load(Jingles *jingles, Arena *arena, Audio *audio, const Data *data, Error *error);
// Call it once a tick.
void jingles_take_events(Jingles *jingles, const DungeonState *state, const DungeonWorld *level,
                         const Events *events);
// For the stars of a win, from 0: each is higher than the last.
void jingles_play_star(Jingles *jingles, int star);
