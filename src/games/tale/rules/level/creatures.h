// Reading the creatures of a level.
#pragma once

#include "games/tale/rules/level/reader.h"

// The index in ACTOR_KINDS of the kind that the word names, or -1.
int creature_kind_named(Word word);
// One creature, or a group of them under one name.
bool creatures_read(LevelReader *reader, int kind, Source *source);
// Once every solid but the scattered ones is there: lays the nets that guardians walk.
bool creatures_finish(LevelReader *reader);
