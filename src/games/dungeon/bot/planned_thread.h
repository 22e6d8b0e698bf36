// The hero's thread as it would lie after a walk that the bot is trying out.
#pragma once

#include "games/dungeon/bot/district.h"
#include "games/dungeon/rules/loop.h"

enum { LONGEST_WALK = 14 }; // steps

// The thread that he has now.
typedef struct {
    const District *district;
    const Lasso *lasso;
    int length;
    int8_t stitches[DISTRICT_NODES]; // for each node: the index of its stitch, plus one
} LaidThread;

// Its first `kept` stitches are the laid ones, and the rest lie in `nodes`.
typedef struct {
    int8_t oldest; // that he has not let go of
    int8_t kept, count;
    int16_t nodes[LONGEST_WALK];
} PlannedThread;

// Fills in `laid`, which borrows the rest, and gives the thread before any step.
PlannedThread planned_thread_begin(LaidThread *laid, const District *district, const Lasso *lasso,
                                   int length);

typedef struct {
    int wound_in; // stitches
    bool closes;
} ThreadStep;

// Takes the thread on to a neighbouring node. `loop` is filled in if that closes one.
ThreadStep planned_thread_step(PlannedThread *thread, const LaidThread *laid, int node, Loop *loop);
