// Which sound goes with which event.
#pragma once

#include "engine/audio/bank.h"
#include "games/dungeon/rules/dungeon.h"

typedef struct {
    Bank *bank;
    int last_play_tick;
    Audio *audio;
    int last_tick;
    bool had_power, was_flying; // at that tick
} DungeonSounds;

// They last until `arena` is released.
bool dungeon_sounds_load(DungeonSounds *sounds, Arena *arena, Audio *audio, const Data *data,
                         Error *error);
// Call it once a tick.
void dungeon_sounds_take_events(DungeonSounds *sounds, const DungeonState *state,
                                const DungeonWorld *world, int hero_index, const Events *events);
// For the stars of a win, from 0: each is higher than the last.
void dungeon_sounds_play_star(DungeonSounds *sounds, int star);
