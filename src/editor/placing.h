// New things, each with settings that work. Everything here joins the draft's open step, and first
// makes a plain temple a level.
#pragma once

#include "editor/things.h"

// Writes out as statements all that a plain temple implies, with its title, comments and tuning.
// One that has no exit is given one; and one that has no Balm, the thread.
void draft_make_level(Draft *draft);

// At `from`; or from there to `to`, for one that spreads. Gives its index, or NO_THING if it cannot
// go there.
int placing_add(Draft *draft, const Form *form, Vec2 from, Vec2 to);
int placing_add_kind(Draft *draft, const char *kind, Cell cell);
// The hints that teach the thread, once that power is given.
void placing_add_thread_lessons(Draft *draft, Text power);
// An exit in the wall that is farthest from the start.
void placing_add_exit(Draft *draft);
// Each gives the new one's index.
int placing_add_goal(Draft *draft, int target);
int placing_add_solution(Draft *draft, int goal);

// Adds a copy of whole statements. They get free names, their wires to each other follow, and
// those to what the level does not have are cut. Gives the first one's index, or NO_THING.
int placing_add_copies(Draft *draft, Text lines, Motion motion);
