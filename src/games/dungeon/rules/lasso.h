// The thread that a hero trails: a stitch for each cell that he has come through. No cell has two,
// and each lies beside the one before it, so he cannot cross it without entering one of its cells.
#pragma once

#include "engine/sim/track.h"
#include "games/dungeon/rules/world.h"

enum { LASSO_MOST = 48, STITCH_STEPS = 32 };

// Where he came into a cell, in STITCH_STEPS to a cell.
typedef struct {
    int x, y;
} Stitch;

// A ring, so that little of it changes from one sample of a track to the next.
typedef struct {
    int first, count;
    Stitch stitches[LASSO_MOST];
} Lasso;

static inline Cell stitch_cell(Stitch stitch) {
    return (Cell){stitch.x / STITCH_STEPS, stitch.y / STITCH_STEPS};
}

Stitch stitch_at(Vec3 point);
Vec3 stitch_point(Stitch stitch);

// Indices run from the oldest stitch. Each keeps its slot in the ring for as long as it lasts.
static inline int lasso_slot(const Lasso *lasso, int index) {
    return (lasso->first + index) % LASSO_MOST;
}

static inline Stitch lasso_stitch(const Lasso *lasso, int index) {
    return lasso->stitches[lasso_slot(lasso, index)];
}

// The index of a cell's stitch, or -1.
int lasso_find(const Lasso *lasso, Cell cell);
// Adds a stitch, and lets go of the oldest beyond `length`. If the cell has one already, the thread
// is wound back to that one instead.
void lasso_extend(Lasso *lasso, Stitch stitch, int length);
// Lets go of so many of the oldest stitches.
void lasso_shorten(Lasso *lasso, int count);

void lasso_visit(Serial *serial, Lasso *lasso);
void lasso_track(Track *track, Lasso *lasso);
// Drops a thread that no walk on this grid could have laid.
void lasso_settle(Lasso *lasso, const Grid *grid);
