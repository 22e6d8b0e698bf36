// What wins a temple, and the powers that Mark begins with, as short lists of choices. Setting one
// joins the draft's open step, and makes a plain temple a level.
#pragma once

#include "editor/draft.h"

typedef enum {
    WINNING_BALM_AND_EXIT, // a plain temple's
    WINNING_EXIT,
    WINNING_BALM,
    WINNING_SLAYING,
    WINNING_COUNT,
    WINNING_AS_WIRED = WINNING_COUNT, // anything else; it cannot be set
} Winning;

typedef enum {
    POWERS_NONE,
    POWERS_THREAD,
    POWERS_TWO_ECHOES,
    POWERS_TRADE,
    POWERS_ALL,
    POWERS_COUNT,
} Powers;

extern const char *const WINNING_NAMES[WINNING_COUNT + 1];
extern const char *const POWERS_NAMES[POWERS_COUNT];

Winning draft_winning(const Draft *draft);
void draft_set_winning(Draft *draft, Winning winning);
Powers draft_powers(const Draft *draft);
void draft_set_powers(Draft *draft, Powers powers);
// The game's own hints, which teach walking, the gun and the thread.
bool draft_has_lessons(const Draft *draft);
void draft_set_lessons(Draft *draft, bool has_lessons);
