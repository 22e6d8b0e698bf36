// The part of the maze around the hero, as a small graph whose distances are cheap to ask for.
#pragma once

#include "games/dungeon/rules/dungeon.h"

enum { DISTRICT_NODES = 512, DISTRICT_OUTSIDE = -1, DISTRICT_FAR = UINT8_MAX };

// For each node, the steps from it to some goal; DISTRICT_FAR if there is no way.
typedef struct {
    uint8_t from[DISTRICT_NODES];
} Steps;

typedef struct {
    const DungeonWorld *world;
    const Grid *grid; // NULL until it is first surveyed
    int count;
    Cell cells[DISTRICT_NODES];
    int16_t onward[DISTRICT_NODES][GRID_SIDES]; // where a step on each side ends
    int16_t back[DISTRICT_NODES][GRID_SIDES];   // where a step that ends here began
    int16_t *nodes;                             // for each cell of the grid: its node plus one
    bool measured[DISTRICT_NODES];
    Steps steps_to[DISTRICT_NODES];
    int8_t clear[DISTRICT_NODES][DISTRICT_NODES]; // 1 or -1, once it has been asked
} District;

District *district_new(Arena *arena, const DungeonWorld *world);

// Surveys it afresh if the grid has changed, or the hero has come too near its edge.
void district_follow(District *district, const Grid *grid, Cell hero);

// DISTRICT_OUTSIDE if the cell is not in it. The cell must be on the grid.
int district_node(const District *district, Cell cell);

// Whether the straight line from one node to another can be run.
bool district_is_clear(District *district, int from, int to);

const Steps *district_steps_to(District *district, int node);
// To the nearest of several nodes, none of which is listed twice.
Steps district_steps_to_any(const District *district, const int16_t *goals, int count);
