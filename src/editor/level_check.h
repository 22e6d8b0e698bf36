// What is wrong with a level: all that the game's own reader says, and wires that lead nowhere.
#pragma once

#include "editor/draft.h"
#include "games/tale/rules/level/world.h"

enum { LEVEL_CHECK_MOST_NOTES = 64, LEVEL_CHECK_MOST_STEPS = 1024 };

typedef struct {
    int thing;       // NO_THING if it is about none
    const char *key; // of its words, which take the thing's name; NULL for the reader's own
    Problem problem;
} LevelNote;

// A cell on the way of a fugitive or a cave-in.
typedef struct {
    int thing;
    Cell cell;
} WayStep;

// A zeroed LevelCheck is ready for use. Its owner releases `arena`.
typedef struct {
    int revision;                            // of the draft that it describes
    LevelNote notes[LEVEL_CHECK_MOST_NOTES]; // errors first
    int count;
    bool has_error;
    WayStep steps[LEVEL_CHECK_MOST_STEPS];
    int step_count;
    Arena arena;
    const TaleWorld *world; // NULL if it does not load. Whoever takes `arena` may keep it
} LevelCheck;

void level_check_run(LevelCheck *check, const Draft *draft, const Data *data);
