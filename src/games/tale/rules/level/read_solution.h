// Reads a `solution` statement: the name of a goal above it or of a stone, and then its steps.
#pragma once

#include "games/tale/rules/level/reader.h"

bool read_solution(LevelReader *reader);
