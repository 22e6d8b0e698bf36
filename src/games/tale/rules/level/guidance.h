// Reading the statements that are neither ground, creature nor device: starts, goals, hints and the
// like.
#pragma once

#include "games/tale/rules/level/reader.h"

extern const StatementKind GUIDANCE_STATEMENTS[];
