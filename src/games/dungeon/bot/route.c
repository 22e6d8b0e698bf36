#include "games/dungeon/bot/route.h"

#include "games/dungeon/bot/leaps.h"
#include "games/dungeon/bot/partner.h"

#include <limits.h>
#include <stdlib.h>

enum { STROLL = 3 }; // cells

typedef struct Spot {
    int search; // that last reached it
    int parent;
} Spot;

typedef struct {
    Router *router;
    const DungeonState *state;
    const DungeonWorld *world;
    const Grid *grid;
    int here;
    const Hero *hero;
    const int *turns; // of the map's winning order, among these walls
} Search;

Router router_new(Arena *arena, const DungeonWorld *world) {
    int cell_count = world->map.locked.width * world->map.locked.height;
    return (Router){.spots = ARENA_NEW(arena, Spot, cell_count),
                    .queue = ARENA_NEW(arena, int, cell_count),
                    .way = ARENA_NEW(arena, int, cell_count),
                    // A circuit might lie beyond a gate from which there is no way back.
                    .plans_loops = !world->map.has_one_way_part,
                    .roper = roper_new(arena),
                    .district = district_new(arena, world),
                    .lookahead = lookahead_new(arena)};
}

static bool is_needed(const Search *search, int index) {
    Piece piece = dungeon_piece(search->state, search->world, grid_cell(search->grid, index));
    return search->turns[index] > 0 &&
           (piece == PIECE_COIN || (piece == PIECE_KEY && !search->state->has_key));
}

// While he runs a circuit, he heads for its rim.
static bool is_due(const Search *search, int index) {
    const Roper *roper = &search->router->roper;
    if (roper->is_running) {
        return circuit_has_on_rim(&roper->circuit, grid_cell(search->grid, index));
    }
    if (search->state->stray_count > 0) { // they come to him, so anywhere will do but here
        Cell cell = grid_cell(search->grid, index);
        Cell here = grid_cell(search->grid, search->here);
        return abs(cell.x - here.x) + abs(cell.y - here.y) == STROLL;
    }
    return search->turns[index] == search->router->turn && is_needed(search, index) &&
           !is_left_to_partner(search->state, search->hero, grid_cell(search->grid, index));
}

// Breadth first. Gives the nearest item that is due; failing that, the nearest of the earliest turn
// that can be reached, or any key, which a game that left the winning order may need; or -1.
static int find_item(const Search *search) {
    Router *router = search->router;
    const int *turns = search->turns;
    int found = -1;
    int earliest = INT_MAX;
    router->queue[0] = search->here;
    router->spots[search->here] = (Spot){++router->search, -1};
    for (int head = 0, tail = 1; head < tail; head++) {
        int index = router->queue[head];
        if (is_due(search, index)) {
            return index;
        }
        bool spare_key = search->world->map.pieces[index] == PIECE_KEY && !search->state->has_key;
        int turn = is_needed(search, index) ? turns[index] : spare_key ? INT_MAX - 1 : INT_MAX;
        if (turn < earliest) {
            earliest = turn;
            found = index;
        }
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell from = grid_cell(search->grid, index);
            int next = grid_index(search->grid, step_end(search->world, search->grid, from, side));
            if (router->spots[next].search != router->search) {
                router->spots[next] = (Spot){router->search, index};
                router->queue[tail++] = next;
            }
        }
    }
    router->turn = found < 0 ? 0 : turns[found];
    return found;
}

// He keeps to a way for as long as he stays on it, so a long walk costs one search.
static void find_way(const Search *search) {
    Router *router = search->router;
    if (router->way_length > 1 && router->way[router->way_length - 2] == search->here) {
        router->way_length--;
    }
    if (router->way_length > 0 && router->way[router->way_length - 1] == search->here &&
        is_due(search, router->way[0])) {
        return;
    }
    router->way_length = 0;
    for (int index = find_item(search); index >= 0; index = router->spots[index].parent) {
        router->way[router->way_length++] = index;
    }
}

// The way lists where he lands, but he steps onto the other teleporter of the pair.
static Heading heading_of_way(const Search *search) {
    const int farthest = 8;
    const int *way = search->router->way;
    int left = search->router->way_length - 1;
    Cell here = grid_cell(search->grid, search->here);
    if (left < 1) {
        return (Heading){here, 1};
    }
    Heading heading = {grid_landing(search->grid, grid_cell(search->grid, way[left - 1])), 1};
    int stride = grid_index(search->grid, heading.next) - search->here;
    while (heading.steps < int_min(left, farthest) &&
           way[left - heading.steps - 1] == way[left - heading.steps] + stride) {
        heading.steps++;
    }
    return heading;
}

// Given the choice, he goes round the way that needs less of a turn.
static Heading heading_of_circuit(const Circuit *circuit, const Hero *hero, Cell here) {
    Spin spin = circuit_spin_begun(circuit, hero);
    if (spin == SPIN_NONE) {
        Cell step = GRID_STEPS[circuit_side(circuit, here, SPIN_CLOCKWISE)];
        bool is_ahead = hero->velocity.x * (float)step.x + hero->velocity.z * (float)step.y > -1;
        spin = is_ahead ? SPIN_CLOCKWISE : SPIN_ANTICLOCKWISE;
    }
    int side = circuit_side(circuit, here, spin);
    Heading heading = {cell_add(here, GRID_STEPS[side]), 1};
    for (Cell cell = heading.next; circuit_side(circuit, cell, spin) == side; heading.steps++) {
        cell = cell_add(cell, GRID_STEPS[side]);
    }
    return heading;
}

// To the items that are due; or, if the way leaves the district, to where it does.
static Steps steps_to_goals(const Search *search) {
    const Router *router = search->router;
    const District *district = router->district;
    int16_t goals[DISTRICT_NODES] = {DISTRICT_OUTSIDE};
    for (int i = router->way_length - 1; i >= 0; i--) {
        int node = district_node(district, grid_cell(search->grid, router->way[i]));
        if (node == DISTRICT_OUTSIDE) {
            return district_steps_to_any(district, goals, 1);
        }
        goals[0] = (int16_t)node;
    }
    int count = 1;
    for (int16_t node = 0; node < district->count; node++) {
        if (node != goals[0] && is_due(search, grid_index(search->grid, district->cells[node]))) {
            goals[count++] = node;
        }
    }
    return district_steps_to_any(district, goals, count);
}

Cell router_choose(Router *router, const DungeonState *state, const DungeonWorld *world,
                   const Hero *hero, const Sightings *threats) {
    const Grid *grid = dungeon_grid(state, world);
    Cell here = dungeon_cell_at(hero->body.feet);
    Search search = {router,
                     state,
                     world,
                     grid,
                     grid_index(grid, here),
                     hero,
                     dungeon_map_during(&world->map, state->helping).turns};
    if (router->helping != state->helping) { // its coins may be due before the last one's were
        router->helping = state->helping;
        router->turn = router->way_length = 0;
        roper_forget(&router->roper);
    }
    if (router->plans_loops && roper_follow(&router->roper, state, world, hero)) {
        router->way_length = 0;
    }
    find_way(&search);
    const Circuit *circuit = router->roper.is_running ? &router->roper.circuit : NULL;
    bool on_rim = circuit && circuit_has_on_rim(circuit, here);
    if (threats->count == 0 || (router->way_length < 2 && !on_rim)) {
        router->heading =
            on_rim ? heading_of_circuit(circuit, hero, here) : heading_of_way(&search);
        return router->heading.next;
    }
    district_follow(router->district, grid, here);
    Steps to_goals = steps_to_goals(&search);
    Outlook outlook = {state,
                       world,
                       hero,
                       router->district,
                       threats,
                       &to_goals,
                       router->heading.next,
                       circuit,
                       router->plans_loops};
    router->heading = lookahead_choose(router->lookahead, &outlook);
    return router->heading.next;
}
