// The way through the game: cutscenes, doors, checkpoints, death and the endings.
#pragma once

#include "games/tale/rules/tick.h"

typedef enum {
    OBJECTIVE_FIND_TREASURE,
    OBJECTIVE_FIND_TEMPLE,
    OBJECTIVE_FIND_BALM,
    OBJECTIVE_FIND_EXIT,
    OBJECTIVE_SLAY_GUARDIAN,
    OBJECTIVE_TAKE_TREASURE,
    OBJECTIVE_ENTER_CAVE, // these three come before the treasure can be taken
    OBJECTIVE_CROSS_CAVE,
    OBJECTIVE_SLAY_INFERNO,
    OBJECTIVE_FACE_GUARDIAN, // until Mark has learnt that he cannot win
    OBJECTIVE_FLEE,
    OBJECTIVE_LIGHT_BEACON,
    OBJECTIVE_GUARD_BEACON,
    OBJECTIVE_COUNT,
} Objective;

// What pressing the use button would act on.
typedef enum {
    USABLE_NONE,
    USABLE_TEMPLE_DOOR,
    USABLE_BALM,
    USABLE_LOCKED_EXIT,
    USABLE_EXIT,
    USABLE_TREASURE,
    USABLE_STONE,
    USABLE_CAVE_MOUTH, // there is no way back
    USABLE_BEACON,
    USABLE_FROZEN_DOOR,
    USABLE_SLEEPING_BALM,
    USABLE_COUNT,
} Usable;

Objective story_objective(const TaleState *state, const TaleWorld *world);
// Where the compass points. False while Mark must find the way himself.
bool story_destination(const TaleState *state, const TaleWorld *world, Vec3 *destination);
Usable story_usable(const TaleState *state, const TaleWorld *world);
// The index of the journal stone that he could read from where he stands, or -1.
int story_stone_in_reach(const TaleState *state, const TaleWorld *world);

static inline bool story_has_read(const TaleState *state, int stone) {
    return state->stones & 1 << stone;
}

int story_stones_found(const TaleState *state);
// The temple's that he has not read. They vanish with it.
int story_stones_left_inside(const TaleState *state, const TaleWorld *world);
int story_stones_needed(Ending ending);
// Whether he has read enough to choose that ending.
bool story_offers(const TaleState *state, Ending ending);

void story_begin(TaleState *state, const TaleWorld *world);
void story_step(const TaleTick *tick);
