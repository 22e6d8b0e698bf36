// Echoes: bodies that do again what Mark did, and then stand where he stopped.
#pragma once

#include "games/tale/rules/thread/thread.h"

// It takes the place of the oldest, if he has all that he may.
void echo_begin(const TaleTick *tick, const Take *take);
// Cuts its take short, and stands it there.
void echo_stop_at(TaleState *state, int echo, TakePose pose);
void echoes_step(const TaleTick *tick);
