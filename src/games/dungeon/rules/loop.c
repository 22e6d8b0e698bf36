#include "games/dungeon/rules/loop.h"

#include <string.h>

// From one index to another, either way, with both ends.
static void add_stitches(Loop *loop, const Lasso *lasso, int from, int to) {
    for (int step = from <= to ? 1 : -1, i = from; i != to + step; i += step) {
        loop->stitches[loop->count++] = lasso_stitch(lasso, i);
    }
}

// Two threads close a loop where they meet for the second time. The first is the latest meeting on
// his own, so the two halves have no other cell in common.
static void join(Loop *loop, const Lasso *own, const Lasso *other, Cell cell) {
    int meeting = lasso_find(other, cell);
    for (int i = own->count - 1; meeting >= 0 && i >= 0; i--) {
        int parting = lasso_find(other, stitch_cell(lasso_stitch(own, i)));
        if (parting >= 0) {
            add_stitches(loop, own, i, own->count - 1);
            add_stitches(loop, other, meeting, parting + (meeting < parting ? -1 : 1));
            loop->others_used = int_max(meeting, parting);
            return;
        }
    }
}

static void measure(Loop *loop) {
    Cell low = stitch_cell(loop->stitches[0]);
    Cell high = low;
    for (int i = 1; i < loop->count; i++) {
        Cell cell = stitch_cell(loop->stitches[i]);
        low = (Cell){int_min(low.x, cell.x), int_min(low.y, cell.y)};
        high = (Cell){int_max(high.x, cell.x), int_max(high.y, cell.y)};
    }
    loop->corner = low;
    loop->size = (Cell){high.x - low.x + 1, high.y - low.y + 1};
}

// A cell is inside if an odd number of the loop's steps pass between its row and the next, to its
// west. So each such step flips the rest of that row.
static bool fill(Loop *loop) {
    memset(loop->rim, 0, sizeof loop->rim);
    memset(loop->inside, 0, sizeof loop->inside);
    for (int i = 0; i < loop->count; i++) {
        Cell cell = stitch_cell(loop->stitches[i]);
        Cell next = stitch_cell(loop->stitches[(i + 1) % loop->count]);
        int column = cell.x - loop->corner.x;
        loop->rim[cell.y - loop->corner.y] |= UINT64_C(1) << column;
        if (next.y != cell.y) {
            loop->inside[int_min(cell.y, next.y) - loop->corner.y] ^= UINT64_MAX << column;
        }
    }
    bool encloses = false;
    for (int row = 0; row < loop->size.y; row++) {
        loop->inside[row] &= ~loop->rim[row];
        encloses |= loop->inside[row] != 0;
    }
    return encloses;
}

bool loop_close(Loop *loop, const Lasso *own, const Lasso *other, Cell cell) {
    int crossing = lasso_find(own, cell);
    loop->count = loop->others_used = 0;
    if (crossing >= 0) {
        add_stitches(loop, own, crossing, own->count - 1);
    } else if (other) {
        join(loop, own, other, cell);
    }
    if (loop->count < LOOP_SHORTEST) {
        return false;
    }
    measure(loop);
    // Only a thread from a damaged track can be too wide.
    return loop->size.x <= LOOP_SIDE && loop->size.y <= LOOP_SIDE && fill(loop);
}

bool loop_catches(const Loop *loop, Cell cell) {
    int column = cell.x - loop->corner.x;
    int row = cell.y - loop->corner.y;
    return column >= 0 && column < loop->size.x && row >= 0 && row < loop->size.y &&
           (loop->inside[row] | loop->rim[row]) >> column & 1;
}
