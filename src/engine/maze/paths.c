#include "engine/maze/paths.h"

#include <limits.h>
#include <stdlib.h>

PathField path_field_new(Arena *arena, const Grid *grid) {
    int count = grid->width * grid->height;
    return (PathField){.width = grid->width,
                       .height = grid->height,
                       .costs = ARENA_NEW(arena, uint32_t, count),
                       .straight.cells = ARENA_NEW(arena, int, count),
                       .diagonal.cells = ARENA_NEW(arena, int, count)};
}

// -1 outside the window.
static int index_of(const PathField *field, Cell cell) {
    int x = cell.x - field->corner.x;
    int y = cell.y - field->corner.y;
    return x >= 0 && y >= 0 && x < field->width && y < field->height ? y * field->width + x : -1;
}

static uint32_t cost_at(const PathField *field, int index) {
    return index < 0 ? PATH_UNREACHED : field->costs[index] - 1;
}

uint32_t path_cost(const PathField *field, Cell cell) {
    return cost_at(field, index_of(field, cell));
}

static uint32_t step_cost(int direction) {
    return direction < GRID_SIDES ? PATH_STEP : PATH_DIAGONAL;
}

static uint32_t cost_at_head(const PathField *field, const PathQueue *queue) {
    return queue->head < queue->tail ? cost_at(field, queue->cells[queue->head]) : PATH_UNREACHED;
}

// The queues remember exactly the cells that the last search touched.
static void forget(PathField *field, PathQueue *queue) {
    for (int i = 0; i < queue->tail; i++) {
        field->costs[queue->cells[i]] = 0;
    }
    queue->head = queue->tail = 0;
}

static void offer(PathField *field, PathQueue *queue, int index, uint32_t cost) {
    field->costs[index] = cost + 1;
    queue->cells[queue->tail++] = index;
}

static void spread_from(PathField *field, const Grid *grid, Cell cell, uint32_t cost,
                        bool outward) {
    Cell entered = outward ? cell : grid_landing(grid, cell);
    for (int i = 0; i < COUNT_OF(GRID_STEPS); i++) {
        Cell step = GRID_STEPS[i];
        Cell from = outward ? cell : (Cell){entered.x - step.x, entered.y - step.y};
        int other = index_of(field, outward ? grid_landing(grid, cell_add(cell, step)) : from);
        if (other >= 0 && cost + step_cost(i) < cost_at(field, other) &&
            !grid_is_solid(grid, from) && grid_can_step(grid, from, step)) {
            offer(field, i < GRID_SIDES ? &field->straight : &field->diagonal, other,
                  cost + step_cost(i));
        }
    }
}

static PathQueue *cheaper_queue(PathField *field) {
    return cost_at_head(field, &field->straight) <= cost_at_head(field, &field->diagonal)
               ? &field->straight
               : &field->diagonal;
}

static void spread_from_head(PathField *field, const Grid *grid, PathQueue *queue, bool outward) {
    int index = queue->cells[queue->head++];
    Cell cell = cell_add(field->corner, (Cell){index % field->width, index / field->width});
    spread_from(field, grid, cell, cost_at(field, index), outward);
}

// Dijkstra's search. With only two step costs, a plain queue for each stays sorted and takes the
// place of a heap, and a cell joins each queue at most once.
void path_field_search(PathField *field, const Grid *grid, PathSearch search) {
    forget(field, &field->straight);
    forget(field, &field->diagonal);
    if (index_of(field, search.origin) >= 0) {
        offer(field, &field->straight, index_of(field, search.origin), 0);
    }
    uint32_t limit = search.reach > 0 ? (uint32_t)search.reach * PATH_STEP : PATH_UNREACHED;
    while (search.effort == 0 || path_field_effort(field) < search.effort) {
        PathQueue *queue = cheaper_queue(field);
        uint32_t cost = cost_at_head(field, queue);
        if (cost >= limit || (search.until && path_cost(field, *search.until) <= cost)) {
            return;
        }
        spread_from_head(field, grid, queue, search.outward);
    }
}

// A source joins as if by a straight step, which keeps that queue sorted.
bool path_field_spread_on(PathField *field, const Grid *grid, PathSpread *spread, int effort) {
    for (; effort > 0; effort--) {
        PathQueue *queue = cheaper_queue(field);
        uint32_t cost = cost_at_head(field, queue);
        if (spread->joined < spread->count &&
            spread->sources[spread->joined].cost - PATH_STEP <= cost) {
            PathSource source = spread->sources[spread->joined++];
            if (source.cost < path_cost(field, source.cell)) {
                offer(field, &field->straight, index_of(field, source.cell), source.cost);
            }
        } else if (cost == PATH_UNREACHED) {
            return true;
        } else {
            spread_from_head(field, grid, queue, true);
        }
    }
    return false;
}

void path_field_spread(PathField *field, const Grid *grid, const PathSource *sources, int count) {
    forget(field, &field->straight);
    forget(field, &field->diagonal);
    path_field_spread_on(field, grid, &(PathSpread){sources, count}, INT_MAX);
}

static int by_cost(const void *a, const void *b) {
    uint32_t first = ((const PathSource *)a)->cost;
    uint32_t second = ((const PathSource *)b)->cost;
    return (first > second) - (first < second);
}

void path_sort_sources(PathSource *sources, int count) {
    qsort(sources, (size_t)count, sizeof *sources, by_cost);
}

void path_field_fill(PathField *field, const Grid *grid, Cell goal) {
    path_field_search(field, grid, (PathSearch){.origin = goal});
}

Cell path_next(const PathField *field, const Grid *grid, Cell from) {
    uint32_t cost = path_cost(field, from);
    for (int i = 0; i < COUNT_OF(GRID_STEPS) && cost != PATH_UNREACHED; i++) {
        Cell next = cell_add(from, GRID_STEPS[i]);
        if (cost >= step_cost(i) &&
            path_cost(field, grid_landing(grid, next)) == cost - step_cost(i) &&
            grid_can_step(grid, from, GRID_STEPS[i])) {
            return next;
        }
    }
    return from;
}

Cell path_previous(const PathField *field, const Grid *grid, Cell to) {
    uint32_t cost = path_cost(field, to);
    Cell entered = grid_landing(grid, to);
    for (int i = 0; i < COUNT_OF(GRID_STEPS) && cost != PATH_UNREACHED; i++) {
        Cell from = {entered.x - GRID_STEPS[i].x, entered.y - GRID_STEPS[i].y};
        if (cost >= step_cost(i) && path_cost(field, from) == cost - step_cost(i) &&
            grid_can_step(grid, from, GRID_STEPS[i])) {
            return from;
        }
    }
    return to;
}

Cell path_toward(PathField *field, const Grid *grid, Cell from, Cell goal, int reach) {
    path_field_search(field, grid, (PathSearch){.origin = goal, .reach = reach, .until = &from});
    return path_next(field, grid, from);
}

Cell path_next_nearby(const Grid *grid, Cell from, Cell goal) {
    enum { REACH = 8, SIDE = 2 * REACH + 1 };
    uint32_t costs[SIDE * SIDE] = {0};
    int queues[2][SIDE * SIDE];
    PathField field = {
        {goal.x - REACH, goal.y - REACH}, SIDE, SIDE, costs, {queues[0]}, {queues[1]}};
    return path_toward(&field, grid, from, goal, 0);
}
