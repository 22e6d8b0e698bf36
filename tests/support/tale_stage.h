// A game of Tale of Time that a test sets up and then plays, a tick at a time.
#pragma once

#include "games/tale/rules/actors/guardian.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/tale.h"
#include "support/testing.h"

// It lives in test_arena, and its world is its own to change.
typedef struct {
    TaleWorld *world;
    TaleState *state;
    Island *island;  // the shipped one's ground, to change; NULL on a stage made from text
    Mark *mark;      // the first player. These two point into `state`
    Actor *minotaur; // the level's first guardian, if it has one
    Input input;     // the first player's, held from tick to tick
    Events events;   // of the last tick
    int counts[TALE_EVENT_COUNT];
} Stage;

typedef struct {
    Actor **actors; // in test_arena
    int count;
} Cast;

// Each is loaded once. Tests of mechanics use the first campaign, whose levels never change.
const TaleWorld *stage_world(void);
const TaleWorld *stage_campaign(void); // today's
const Rig *stage_rig(const ActorKind *kind);

// Today's campaign, with Mark at a start of that level: its first, if `start` is NULL. The stage
// may change the world's tuning, but not its levels.
Stage *stage_in(const char *level, const char *start, Setup setup);
// The rest are of the first campaign. A new game, at its opening scene.
Stage *stage_game(Setup setup);
// Mark on the beach, with the opening and the guardian's scene behind him.
Stage *stage_island(Difficulty difficulty);
// The same, but the island is level and bare, so that nothing is in the way by chance.
Stage *stage_plain(Difficulty difficulty);
// A game of this level, or this map in the temple notation, alone.
Stage *stage_text(const char *text, Setup setup);
// A game of this temple alone, on normal.
Stage *stage_temple(const char *map);
// Mark just inside the cave with the Super Gun. The stage's `minotaur` is the second form.
Stage *stage_cave(Setup setup);

// Each fails the test if nothing has the name. A stage looks first in the level where Mark is.
const Level *level_named(const TaleWorld *world, const char *name);
const Device *device_named(const TaleWorld *world, const char *name);
const Device *stage_device(const Stage *stage, const char *name);
DeviceState *stage_device_state(const Stage *stage, const char *name);
// Of a group, the first; the others follow it in the state.
Actor *stage_actor(const Stage *stage, const char *name);

// Where Mark is, and the creatures there that have the role, in the order of the level's text.
const Level *stage_level(const Stage *stage);
Cast stage_cast(const Stage *stage, ActorRole role);
// Makes those dead, without a fight.
void stage_clear_of(Stage *stage, ActorRole role);

// Stands Mark on the ground there.
void stage_put(Stage *stage, Vec3 point);
// `distance` from the Minotaur and `degrees` off the way that he faces, aiming at his chest.
void stage_confront(Stage *stage, float distance, float degrees);
void stage_aim(Stage *stage, Vec3 point);
void stage_add_solid(Stage *stage, Solid solid);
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
