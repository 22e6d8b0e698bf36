// Which sound goes with which event.
#pragma once

#include "engine/audio/bank.h"
#include "games/dungeon/rules/dungeon.h"

// The coins of a loop, which come in up a scale.
typedef struct {
    int coins, notes_played;
    float time; // seconds since it closed
} Scale;

typedef struct {
    Bank *bank;
    int last_play_tick;
    Audio *audio;
    int last_tick;
    bool had_power, was_flying; // at that tick
    int thread_length;          // likewise
    Scale scale;
    int pops_played, pops_heard_of; // places in a chain of dozers
    int key_change;
} DungeonSounds;

// Semitones by which the music and the coins rise while a hero is at full pace.
int dungeon_key_change(const DungeonState *state);

// They last until `arena` is released.
bool dungeon_sounds_load(DungeonSounds *sounds, Arena *arena, Audio *audio, const Data *data,
                         Error *error);
// Call it once a tick.
void dungeon_sounds_take_events(DungeonSounds *sounds, const DungeonState *state,
                                const DungeonWorld *world, int hero_index, const Events *events);
// His thread has begun to glow ahead of him.
void dungeon_sounds_promise_loop(DungeonSounds *sounds);
// For the stars of a win, from 0: each is higher than the last.
void dungeon_sounds_play_star(DungeonSounds *sounds, int star);
