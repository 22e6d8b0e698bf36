#include "games/dungeon/bot/district.h"

#include "games/dungeon/bot/leaps.h"

#include <string.h>

// Nodes are numbered from the middle outward.
enum { INNER_NODES = DISTRICT_NODES / 16 };

District *district_new(Arena *arena, const DungeonWorld *world) {
    const Grid *grid = &world->map.locked;
    District *district = ARENA_NEW(arena, District, 1);
    district->world = world;
    district->nodes = ARENA_NEW(arena, int16_t, grid->width * grid->height);
    return district;
}

int district_node(const District *district, Cell cell) {
    return district->nodes[grid_index(district->grid, cell)] - 1;
}

static int admit(District *district, Cell cell) {
    if (district_node(district, cell) == DISTRICT_OUTSIDE && district->count < DISTRICT_NODES) {
        district->cells[district->count++] = cell;
        district->nodes[grid_index(district->grid, cell)] = (int16_t)district->count;
    }
    return district_node(district, cell);
}

static void survey(District *district, const Grid *grid, Cell middle) {
    for (int node = 0; node < district->count; node++) {
        district->nodes[grid_index(grid, district->cells[node])] = 0;
    }
    memset(district->clear, 0, (size_t)district->count * sizeof *district->clear);
    district->grid = grid;
    district->count = 0;
    memset(district->measured, false, sizeof district->measured);
    memset(district->back, DISTRICT_OUTSIDE, sizeof district->back);
    for (int node = admit(district, middle); node < district->count; node++) {
        Cell cell = district->cells[node];
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell end = step_end(district->world, grid, cell, side);
            int next = cell_equals(end, cell) ? DISTRICT_OUTSIDE : admit(district, end);
            district->onward[node][side] = (int16_t)next;
            if (next != DISTRICT_OUTSIDE) {
                district->back[next][side] = (int16_t)node;
            }
        }
    }
}

void district_follow(District *district, const Grid *grid, Cell hero) {
    int node = district->grid == grid ? district_node(district, hero) : DISTRICT_OUTSIDE;
    if (node == DISTRICT_OUTSIDE || (district->count == DISTRICT_NODES && node >= INNER_NODES)) {
        survey(district, grid, hero);
    }
}

static bool can_run(const Grid *grid, Cell from, Cell to) {
    GridWalk walk = grid_walk_begin(dungeon_plan(dungeon_centre(from)),
                                    v2((float)(to.x - from.x), (float)(to.y - from.y)));
    for (Cell before = from; !cell_equals(before, to); before = walk.cell) {
        grid_walk_advance(&walk);
        if (!grid_can_step(grid, before, walk.last_step)) {
            return false;
        }
    }
    return true;
}

bool district_is_clear(District *district, int from, int to) {
    int8_t *clear = &district->clear[from][to];
    if (*clear == 0) {
        *clear = can_run(district->grid, district->cells[from], district->cells[to]) ? 1 : -1;
    }
    return *clear > 0;
}

Steps district_steps_to_any(const District *district, const int16_t *goals, int count) {
    Steps steps;
    int16_t queue[DISTRICT_NODES];
    memset(&steps, DISTRICT_FAR, sizeof steps);
    for (int i = 0; i < count; i++) {
        queue[i] = goals[i];
        steps.from[goals[i]] = 0;
    }
    for (int head = 0, tail = count; head < tail; head++) {
        int further = int_min(steps.from[queue[head]] + 1, DISTRICT_FAR - 1);
        for (int side = 0; side < GRID_SIDES; side++) {
            int16_t before = district->back[queue[head]][side];
            if (before != DISTRICT_OUTSIDE && steps.from[before] == DISTRICT_FAR) {
                steps.from[before] = (uint8_t)further;
                queue[tail++] = before;
            }
        }
    }
    return steps;
}

const Steps *district_steps_to(District *district, int node) {
    if (!district->measured[node]) {
        district->measured[node] = true;
        district->steps_to[node] = district_steps_to_any(district, &(int16_t){(int16_t)node}, 1);
    }
    return &district->steps_to[node];
}
