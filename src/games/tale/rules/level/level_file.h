// Reads one level's statements, in the order that lets each kind rely on the ones before.
#pragma once

#include "games/tale/rules/level/reader.h"

// Before any level is read: its name, its `tune` lines, and how many devices it has.
bool level_file_survey(LevelReader *reader);
// The rest. The world's list of devices must have room for them.
bool level_file_read(LevelReader *reader);
// Once every level has been read: finds where its exits lead.
// From a level that `is_alone`, an exit to any other wins the game.
bool level_file_link(LevelReader *reader, bool is_alone);
