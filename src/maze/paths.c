#include "maze/paths.h"

#include <string.h>

PathField path_field_new(Arena *arena, const Grid *grid) {
    int count = grid->width * grid->height;
    return (PathField){.width = grid->width,
                       .height = grid->height,
                       .costs = ARENA_NEW(arena, uint32_t, count),
                       .queues = ARENA_NEW(arena, int, 2 * count)};
}

// -1 outside the window.
static int index_of(const PathField *field, Cell cell) {
    int x = cell.x - field->corner.x;
    int y = cell.y - field->corner.y;
    return x >= 0 && y >= 0 && x < field->width && y < field->height ? y * field->width + x : -1;
}

uint32_t path_cost(const PathField *field, Cell from) {
    int index = index_of(field, from);
    return index < 0 ? PATH_UNREACHED : field->costs[index];
}

static bool can_step(const Grid *grid, Cell from, Cell step) {
    return !grid_is_solid(grid, cell_add(from, step)) &&
           !grid_is_solid(grid, (Cell){from.x + step.x, from.y}) &&
           !grid_is_solid(grid, (Cell){from.x, from.y + step.y});
}

static uint32_t step_cost(int direction) {
    return direction < GRID_SIDES ? PATH_STEP : PATH_DIAGONAL;
}

typedef struct {
    int *cells;
    int head, tail;
} Queue;

static uint32_t cost_at_head(const PathField *field, const Queue *queue) {
    return queue->head < queue->tail ? field->costs[queue->cells[queue->head]] : PATH_UNREACHED;
}

// Dijkstra's search. With only two step costs, a plain queue for each stays sorted and takes the
// place of a heap, and a cell joins each queue at most once.
void path_field_fill(PathField *field, const Grid *grid, Cell goal) {
    int count = field->width * field->height;
    memset(field->costs, 0xFF, (size_t)count * sizeof *field->costs);
    if (index_of(field, goal) < 0) {
        return;
    }
    Queue straight = {field->queues, 0, 0};
    Queue diagonal = {field->queues + count, 0, 0};
    field->costs[index_of(field, goal)] = 0;
    straight.cells[straight.tail++] = index_of(field, goal);
    while (straight.head < straight.tail || diagonal.head < diagonal.tail) {
        Queue *cheaper = cost_at_head(field, &straight) <= cost_at_head(field, &diagonal)
                             ? &straight
                             : &diagonal;
        int index = cheaper->cells[cheaper->head++];
        Cell cell = cell_add(field->corner, (Cell){index % field->width, index / field->width});
        for (int i = 0; i < COUNT_OF(GRID_STEPS); i++) {
            int next = index_of(field, cell_add(cell, GRID_STEPS[i]));
            uint32_t cost = field->costs[index] + step_cost(i);
            if (next >= 0 && cost < field->costs[next] && can_step(grid, cell, GRID_STEPS[i])) {
                Queue *queue = i < GRID_SIDES ? &straight : &diagonal;
                field->costs[next] = cost;
                queue->cells[queue->tail++] = next;
            }
        }
    }
}

Cell path_next(const PathField *field, const Grid *grid, Cell from) {
    uint32_t cost = path_cost(field, from);
    for (int i = 0; i < COUNT_OF(GRID_STEPS) && cost != PATH_UNREACHED; i++) {
        Cell next = cell_add(from, GRID_STEPS[i]);
        if (cost >= step_cost(i) && path_cost(field, next) == cost - step_cost(i) &&
            can_step(grid, from, GRID_STEPS[i])) {
            return next;
        }
    }
    return from;
}

Cell path_next_nearby(const Grid *grid, Cell from, Cell goal) {
    enum { REACH = 8, SIDE = 2 * REACH + 1 };
    uint32_t costs[SIDE * SIDE];
    int queues[2 * SIDE * SIDE];
    PathField field = {{goal.x - REACH, goal.y - REACH}, SIDE, SIDE, costs, queues};
    path_field_fill(&field, grid, goal);
    return path_next(&field, grid, from);
}
