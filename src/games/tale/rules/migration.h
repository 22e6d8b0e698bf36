// Reads what version 1 of the rules stored, onto the level files that hold that version's campaign.
#pragma once

#include "games/tale/rules/state.h"

// state_settle must follow.
void migration_read_state(Serial *serial, TaleState *state, const TaleWorld *world);
// Reads a sample, or only counts its slots.
void migration_read_track(Track *track, TaleState *state, const TaleWorld *world);
