// Dungeon Revival's rules: a pure function of round, level and input, sixty times a second.
#pragma once

#include "engine/maze/paths.h"
#include "engine/sim/events.h"
#include "games/dungeon/rules/state.h"

#define READY_SECONDS 2.0f
#define REVIVAL_WARNING_SECONDS 2.0f
#define GEM_WARNING_SECONDS 2.0f
#define MONSTERS_SHOWN_WITHIN 16.0f // metres, on the minimap

typedef enum {
    EVENT_GO,
    EVENT_STEP,
    EVENT_BUMP,
    EVENT_SKID,
    EVENT_COIN, // `amount` is the streak so far
    EVENT_GEM,
    EVENT_GEM_ENDING,
    EVENT_KEY,
    EVENT_HEART,
    EVENT_TELEPORT,
    EVENT_HURT,
    EVENT_KILL, // `amount` is its score; 0 if spikes did it
    EVENT_SPOTTED,
    EVENT_REVIVING,
    EVENT_HUNT,
    EVENT_WON,
    EVENT_LOST,
    DUNGEON_EVENT_COUNT,
} DungeonEvent;

// `state` comes from dungeon_state_new.
void dungeon_begin(DungeonState *state, const DungeonWorld *level, Setup setup, Carry carry);

// `paths` is working memory from path_field_new; what it held before makes no difference. Replaces
// what `events` held.
void dungeon_step(DungeonState *state, const DungeonWorld *level, PathField *paths, Input input,
                  Events *events);

// What a won round hands on to the next maze of an endless run; or a lost one's totals.
Carry dungeon_carry(const DungeonState *state);
