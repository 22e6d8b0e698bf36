// The bot's chart of the island, for finding a way round the cave, the temple and the trees.
#pragma once

#include "engine/maze/paths.h"
#include "games/tale/rules/island.h"

typedef struct {
    Grid grid;    // a metre a cell; solid where Mark could neither walk nor jump
    int features; // the FEATURE_ bits that it shows; -1 until it is drawn
    PathField field;
    Cell goal; // of `field`
} Chart;

// Blank until it is first asked the way. Its arrays live in `arena`.
Chart chart_new(Arena *arena);

// The point to run straight at next, on the way from `from` to `goal`.
Vec3 chart_next(Chart *chart, const Island *island, int features, Vec3 from, Vec3 goal);
