// Dungeons drawn in a test, and the means to play them.
#pragma once

#include "games/dungeon/bot/bot.h"
#include "support/testing.h"

// All of it lives in test_arena.
typedef struct {
    DungeonWorld world;
    DungeonState *state;
    PathField paths;
    Events events;                 // of the last tick
    int told[DUNGEON_EVENT_COUNT]; // how much of each kind there has been
} Trial;

// Turns a drawing into a map in the dungeon notation. Lines with "=" are copied as they are.
//
//   # wall   . coin   o gem   P start   H A F W monsters   k key   D door   1 2 teleporters
//   _ ice    ^ > v < gates    x spikes  + heart   z dozer   h hurdle   ~ brook   M mill
//   / slide  s steps  * spring
//   b c a coin of the second or third helping   : one of both the first and second
//   [ ] a moving wall that stands in the first helping, or in the second
Text trial_map(const char *drawing);

// Each gives a game that has not yet taken a step, and fails the test if the map does not load.
Trial *trial_of_text(Text map, Setup setup);
Trial *trial_of_level(int number, Setup setup);

// On normal, past the count-in, and without hunts unless the drawing's header asks for them.
Trial *trial_drawn(const char *drawing);

void trial_step_players(Trial *trial, const Input inputs[MAX_PLAYERS]);
void trial_step(Trial *trial, Input input);
// Holds the stick in a direction on the map, where +X is east and +Z is south.
void trial_run(Trial *trial, float east, float south, float seconds);
// Runs a hero from the middle of one cell to the next, by a string of n, e, s and w.
void trial_walk(Trial *trial, int hero, const char *steps);
void trial_wait(Trial *trial, float seconds);
void trial_put_hero(Trial *trial, int x, int y);

// A fresh bot takes over, until there is an outcome or for `ticks` at most.
Outcome trial_play(Trial *trial, Skill skill, int ticks);

// A small map with every kind of piece strewn at random. Many cannot be won.
Text trial_jumble(Random *random);
// The same from these symbols alone.
Text trial_jumble_of(Random *random, const char *bag);
