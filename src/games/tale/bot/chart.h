// The bot's chart of an island, for finding a way round its buildings and trees.
#pragma once

#include "engine/maze/paths.h"
#include "games/tale/rules/ground/island.h"

typedef struct {
    Grid grid;       // a metre a cell; solid where Mark could neither walk nor jump
    uint32_t layout; // that it shows; 0 until it is drawn
    PathField field;
    Cell goal; // of `field`
} Chart;

// Blank until it is first asked the way. Its arrays live in `arena`.
Chart chart_new(Arena *arena);

// The point to run straight at next, on the way from `from` to `goal`. It is drawn again when
// `layout` changes.
Vec3 chart_next(Chart *chart, const Place *place, uint32_t layout, Vec3 from, Vec3 goal);
