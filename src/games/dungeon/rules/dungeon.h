// Dungeon Revival's rules: a pure function of state, world and inputs, sixty times a second.
#pragma once

#include "games/dungeon/rules/events.h"
#include "games/dungeon/rules/state.h"

// `state` comes from dungeon_state_new.
void dungeon_begin(DungeonState *state, const DungeonWorld *world, Setup setup, Carry carry);

// `paths` is working memory from path_field_new; what it held before makes no difference. Replaces
// what `events` held.
void dungeon_step(DungeonState *state, const DungeonWorld *world, PathField *paths,
                  const Input inputs[MAX_PLAYERS], Events *events);

// What a won game hands on to the next maze of an endless run; or a lost one's totals.
Carry dungeon_carry(const DungeonState *state);
