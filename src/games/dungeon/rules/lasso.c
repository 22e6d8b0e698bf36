#include "games/dungeon/rules/lasso.h"

#include <stdlib.h>

enum { FARTHEST = MAP_MAX_SIDE * STITCH_STEPS - 1 };

Stitch stitch_at(Vec3 point) {
    Vec2 plan = dungeon_plan(point);
    return (Stitch){int_clamp((int)(plan.x * STITCH_STEPS), 0, FARTHEST),
                    int_clamp((int)(plan.y * STITCH_STEPS), 0, FARTHEST)};
}

Vec3 stitch_point(Stitch stitch) {
    const float step = DUNGEON_CELL / STITCH_STEPS;
    return v3(((float)stitch.x + 0.5f) * step, 0, ((float)stitch.y + 0.5f) * step);
}

int lasso_find(const Lasso *lasso, Cell cell) {
    int index = lasso->count - 1;
    while (index >= 0 && !cell_equals(stitch_cell(lasso_stitch(lasso, index)), cell)) {
        index--;
    }
    return index;
}

void lasso_shorten(Lasso *lasso, int count) {
    lasso->first = lasso_slot(lasso, count);
    lasso->count -= count;
}

void lasso_extend(Lasso *lasso, Stitch stitch, int length) {
    int index = lasso_find(lasso, stitch_cell(stitch));
    if (index >= 0) {
        lasso->count = index + 1;
        return;
    }
    lasso_shorten(lasso, int_max(lasso->count + 1 - length, 0));
    lasso->stitches[lasso_slot(lasso, lasso->count++)] = stitch;
}

void lasso_visit(Serial *serial, Lasso *lasso) {
    serial_int(serial, &lasso->first, 0, LASSO_MOST - 1);
    serial_int(serial, &lasso->count, 0, LASSO_MOST);
    for (int slot = 0; slot < LASSO_MOST; slot++) {
        serial_int(serial, &lasso->stitches[slot].x, 0, FARTHEST);
        serial_int(serial, &lasso->stitches[slot].y, 0, FARTHEST);
    }
}

void lasso_track(Track *track, Lasso *lasso) {
    track_int(track, &lasso->first, 0, LASSO_MOST - 1);
    track_int(track, &lasso->count, 0, LASSO_MOST);
    for (int slot = 0; slot < LASSO_MOST; slot++) {
        track_int(track, &lasso->stitches[slot].x, 0, FARTHEST);
        track_int(track, &lasso->stitches[slot].y, 0, FARTHEST);
    }
}

void lasso_settle(Lasso *lasso, const Grid *grid) {
    for (int i = 0; i < lasso->count; i++) {
        Cell cell = stitch_cell(lasso_stitch(lasso, i));
        Cell before = stitch_cell(lasso_stitch(lasso, int_max(i - 1, 0)));
        bool follows = i == 0 || abs(cell.x - before.x) + abs(cell.y - before.y) == 1;
        if (!follows || grid_is_solid(grid, cell) || lasso_find(lasso, cell) != i) {
            lasso->count = 0;
        }
    }
}
