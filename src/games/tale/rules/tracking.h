// What a replay's track keeps of a state: all that can be seen, and little else.
#pragma once

#include "games/tale/rules/state.h"

// Whatever it reads leaves a state that is safe to draw.
void state_track(Track *track, TaleState *state, const TaleWorld *world);

// Its parts, which the first release's tracks share.
// A clip's time is kept as its lead over `clock`, which stays the same while both run.
void track_clip(Track *track, Animator *animator, float clock);
void track_missiles(Track *track, TaleState *state);
// After all has been read.
void track_finish(const Track *track, TaleState *state, const TaleWorld *world, float speed);
