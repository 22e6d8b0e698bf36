// What stands in a temple apart from its cells: blocks, columns with their arches, and lights.
#pragma once

#include "games/tale/rules/level/reader.h"

extern const StatementKind STONEWORK_STATEMENTS[];

bool stonework_find_look(LevelReader *reader, Word word, LookId *look);
