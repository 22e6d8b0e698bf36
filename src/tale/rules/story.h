// The way through the game: cutscenes, doors, checkpoints, death and the endings.
#pragma once

#include "tale/rules/tick.h"

typedef enum {
    OBJECTIVE_FIND_TREASURE,
    OBJECTIVE_FIND_TEMPLE,
    OBJECTIVE_FIND_BALM,
    OBJECTIVE_FIND_EXIT,
    OBJECTIVE_SLAY_GUARDIAN,
    OBJECTIVE_TAKE_TREASURE,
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
    USABLE_COUNT,
} Usable;

Objective story_objective(const State *state);
// Where the compass points. False while Mark must find the way himself.
bool story_destination(const State *state, const World *world, Vec3 *destination);
Usable story_usable(const State *state, const World *world);

void story_begin(State *state, const World *world);
void story_step(const Tick *tick);
