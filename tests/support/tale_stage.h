// A game of Tale of Time that a test sets up and then plays, a tick at a time.
#pragma once

#include "games/tale/rules/tale.h"
#include "support/testing.h"

// It lives in test_arena, and its world is its own to change.
typedef struct {
    TaleWorld *world;
    TaleState *state;
    Mark *mark; // these two point into `state`
    Minotaur *minotaur;
    Input input;   // held from tick to tick
    Events events; // of the last tick
    int counts[TALE_EVENT_COUNT];
} Stage;

// The shipped world, loaded once.
const TaleWorld *stage_world(void);

// A new game, at its opening scene.
Stage *stage_game(Setup setup);
// Mark on the beach, with the opening and the guardian's scene behind him.
Stage *stage_island(Difficulty difficulty);
// The same, but the island is level and bare, so that nothing is in the way by chance.
Stage *stage_plain(Difficulty difficulty);
// A game of this temple alone, on normal.
Stage *stage_temple(const char *map);
// Mark just inside the cave with the Super Gun. The stage's `minotaur` is the second form.
Stage *stage_cave(Setup setup);

// Stands Mark on the ground there.
void stage_put(Stage *stage, Vec3 point);
// `distance` from the Minotaur and `degrees` off the way that he faces, aiming at his chest.
void stage_confront(Stage *stage, float distance, float degrees);
void stage_aim(Stage *stage, Vec3 point);
// A trunk of this radius on the ground there.
void stage_plant(Stage *stage, Vec3 point, float radius);

void stage_step(Stage *stage);
void stage_wait(Stage *stage, float seconds);
// Plays until the event, and gives the seconds that took. Fails the test after `limit` seconds.
float stage_await(Stage *stage, TaleEvent kind, float limit);
// Each lasts one tick.
void stage_press(Stage *stage, int buttons);
void stage_command(Stage *stage, Command command, int argument);
// Makes the gun ready, and fires at the point in this tick.
void stage_shoot(Stage *stage, Vec3 point);

// Keeps to a course for a while, as a player would, and presses any button or command.
Input stage_random_input(Random *random, Input last);
// A copy of the state, made by writing and reading it.
TaleState *stage_reloaded(const Stage *stage);
