// A closed loop of thread, and the cells that it catches.
#pragma once

#include "games/dungeon/rules/lasso.h"

enum { LOOP_MOST = 2 * LASSO_MOST, LOOP_SIDE = 64 };
enum { LOOP_SHORTEST = 8 }; // stitches, round one cell

typedef struct {
    int count;
    Stitch stitches[LOOP_MOST]; // in order round it
    int others_used;   // of the other hero's stitches, from his oldest; 0 if it is one thread
    Cell corner, size; // of the cells that it spans
    uint64_t rim[LOOP_SIDE], inside[LOOP_SIDE]; // a row each, and a bit for each column
} Loop;

// Finds the loop that a step into `cell` closes: on the hero's own thread, or else by way of the
// other hero's, which may be NULL. False if there is none, or no whole cell lies inside it.
bool loop_close(Loop *loop, const Lasso *own, const Lasso *other, Cell cell);

// Whether a cell is inside it, or under the thread itself.
bool loop_catches(const Loop *loop, Cell cell);
