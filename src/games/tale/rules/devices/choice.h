// The last choice, made by hand: a place for each ending, where a button must be held.
#pragma once

#include "games/tale/rules/devices/device.h"

#define CHOICE_HEIGHT 1.5f // metres over its foot, where one that is shot must be aimed at

static inline Ending choice_ending(const Device *choice) {
    return ENDING_LEAVE + (choice->scene - SCENE_LEAVE);
}

// Of the level where the players are; NULL if it has none for that ending, or not yet.
const Device *choice_for(Ending ending, const TaleState *state, const TaleWorld *world);
// Whether Mark has the gun on one that is shot.
bool choice_is_aimed_at(const Device *choice, const Mark *mark, const TaleState *state,
                        const TaleWorld *world);
// Whether the tick's `mark` is squeezing the trigger on one, so that the gun must wait.
bool choice_holds_gun(const TaleTick *tick);
// Whether the game has come to its last choice, by hand or in the first campaign's cutscene, and
// he has not begun to make it.
bool choice_is_put(const TaleState *state, const TaleWorld *world);
