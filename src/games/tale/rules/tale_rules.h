// Tale of Time, for the code that saves, replays and rewinds: a World, and States in it.
#pragma once

#include "engine/sim/rules.h"

extern const Rules TALE_RULES;
