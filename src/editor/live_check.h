// The live check: what cannot be reached, the shortest route, and whether the map can be won. It
// works on a copy, a slice in each frame, and comes to the same verdict as `clew check`.
#pragma once

#include "editor/draft.h"

typedef enum {
    FLAW_NO_START,
    FLAW_MANY_STARTS,
    FLAW_NO_GOAL,
    FLAW_MANY_GOALS,
    FLAW_NO_EXIT,
    FLAW_LONE_PAD,
    FLAW_MANY_PADS,
    FLAW_MANY_MONSTERS,
    FLAW_GOAL_CUT_OFF,
    FLAW_EXIT_CUT_OFF,
    FLAW_NO_WAY_BACK,
    FLAW_MANY_KEYS,
    FLAW_MONSTER_CUT_OFF, // this and what follows are only warnings
    FLAW_ITEM_CUT_OFF,
    FLAW_COUNT,
} Flaw;

extern const char *const FLAW_NAMES[FLAW_COUNT];

static inline bool flaw_is_error(Flaw flaw) {
    return flaw < FLAW_MONSTER_CUT_OFF;
}

typedef struct {
    Arena arena;
    int revision; // of the draft that it describes; 0 before the first
    Cell size;
    int roles[ROLE_COUNT]; // how many cells have each
    struct {
        int count;
        Cell cell; // the first; outside the map if the flaw has no place
    } flaws[FLAW_COUNT];
    bool winnable;
    bool *cut_off;    // for each cell, row by row
    uint8_t *storeys; // likewise, of a dungeon with terraces; else NULL
    Cell *route;      // from the Balm or the farthest coin back to the start
    int route_count;
    double route_length; // in cells, as `clew check` gives it; negative if there is none
} Findings;

// A zeroed LiveCheck is ready for use. Its owner calls live_check_release.
typedef struct {
    Findings findings; // the last that were finished
    struct LiveCheckWork *work;
} LiveCheck;

void live_check_release(LiveCheck *live_check);
// Looks at about `effort` more cells. True if the findings then describe the draft as it is.
bool live_check_advance(LiveCheck *live_check, const Draft *draft, int effort);
