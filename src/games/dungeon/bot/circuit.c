// Worth is in the steps that it would take to collect something on foot.
#include "games/dungeon/bot/circuit.h"

#include "games/dungeon/bot/partner.h"

#include <string.h>

enum { NORTH, EAST, SOUTH, WEST };
// It looks at as much of the maze as the minimap shows.
enum { REACH = 16, SIDE = 2 * REACH + 1, CELLS = SIDE * SIDE, MIDDLE = CELLS / 2 };
enum { UNREACHED = UINT8_MAX, CELLS_BETWEEN_LOOKS = 4, CELLS_AFTER_FAILING = 8 };
enum { OVERHEAD = 16 };     // steps that any loop is taken to cost, so that it prefers one to two
enum { WIDEST_SWERVE = 3 }; // cells outside the rim

static const float LEAVING = 1.5f; // steps, for each step's worth that is left just outside it
static const float RISK =
    1.05f; // what a step round a loop costs, since it may have to be broken off

// For each corner of a cell, a count over all the rows above it and the columns to its left.
typedef struct {
    int16_t at[SIDE + 1][SIDE + 1];
} Totals;

// The cells round the hero, row by row.
typedef struct Survey {
    Cell corner;
    uint8_t runs[GRID_SIDES][CELLS]; // the steps that can be taken in a line
    uint8_t steps[CELLS];            // from him
    int to_nearest_coin;
    const Lasso *lasso;
    Totals worth_before, sleepers_before;
    Totals trail_before; // the line of coins that leads away from him
    Cell fallen;         // a partner who is out, from the corner
} Survey;

static const float PARTNER_WORTH = 150;
static const int STRIDES[GRID_SIDES] = {-SIDE, 1, SIDE, -1};

Roper roper_new(Arena *arena) {
    return (Roper){.last_cell = {-1, -1}, .survey = ARENA_NEW(arena, Survey, 1)};
}

void roper_forget(Roper *roper) {
    *roper = (Roper){.last_cell = {-1, -1}, .survey = roper->survey};
}

int circuit_length(const Circuit *circuit) {
    return 2 * (circuit->high.x - circuit->low.x + circuit->high.y - circuit->low.y);
}

bool circuit_covers(const Circuit *circuit, Cell cell) {
    return cell.x >= circuit->low.x && cell.x <= circuit->high.x && cell.y >= circuit->low.y &&
           cell.y <= circuit->high.y;
}

bool circuit_has_on_rim(const Circuit *circuit, Cell cell) {
    return circuit_covers(circuit, cell) &&
           (cell.x == circuit->low.x || cell.x == circuit->high.x || cell.y == circuit->low.y ||
            cell.y == circuit->high.y);
}

int circuit_side(const Circuit *circuit, Cell cell, Spin spin) {
    bool on[GRID_SIDES] = {cell.y == circuit->low.y, cell.x == circuit->high.x,
                           cell.y == circuit->high.y, cell.x == circuit->low.x};
    int side = 0;
    // Along the edge that he is on, unless the next edge has begun.
    while (side + 1 < GRID_SIDES && (on[side] || !on[(side - spin + GRID_SIDES) % GRID_SIDES])) {
        side++;
    }
    return side;
}

int circuit_gap(const Circuit *circuit, Cell cell) {
    return int_max(int_max(circuit->low.x - cell.x, cell.x - circuit->high.x),
                   int_max(circuit->low.y - cell.y, cell.y - circuit->high.y));
}

// Of the nearest cell of the rim, clockwise from the top left corner.
static int place_on_rim(const Circuit *circuit, Cell cell) {
    int width = circuit->high.x - circuit->low.x;
    int height = circuit->high.y - circuit->low.y;
    int x = int_clamp(cell.x - circuit->low.x, 0, width);
    int y = int_clamp(cell.y - circuit->low.y, 0, height);
    int inset = int_min(int_min(x, width - x), int_min(y, height - y));
    if (y == inset) {
        return x;
    }
    if (width - x == inset) {
        return width + y;
    }
    return height - y == inset ? 2 * width + height - x : 2 * (width + height) - y;
}

int circuit_progress(const Circuit *circuit, Cell from, Cell to) {
    int gap = circuit_gap(circuit, to);
    if (gap < -1 || gap > WIDEST_SWERVE) {
        return 0;
    }
    int length = int_max(circuit_length(circuit), 1);
    int change = place_on_rim(circuit, to) - place_on_rim(circuit, from);
    return int_clamp((change + length + length / 2) % length - length / 2, -1, 1);
}

Spin circuit_spin_begun(const Circuit *circuit, const Hero *hero) {
    const Lasso *lasso = &hero->lasso;
    int progress = 0;
    for (int i = lasso->count - 1; i > 0 && i > lasso->count - 6 && progress == 0; i--) {
        progress = circuit_progress(circuit, stitch_cell(lasso_stitch(lasso, i - 1)),
                                    stitch_cell(lasso_stitch(lasso, i)));
    }
    return circuit->only ? circuit->only : (Spin)progress;
}

static bool has_free_coin(const DungeonState *state, const DungeonWorld *world, Cell cell) {
    return dungeon_piece(state, world, cell) == PIECE_COIN &&
           !dungeon_is_locked_away(state, world, cell);
}

static Cell cell_of(const Survey *survey, int index) {
    return cell_add(survey->corner, (Cell){index % SIDE, index / SIDE});
}

// A teleporter would cut the thread, so it ends a run.
static void find_runs(Survey *survey, const Grid *grid, int side) {
    bool backward = side == EAST || side == SOUTH;
    for (int i = 0; i < CELLS; i++) {
        int index = backward ? CELLS - 1 - i : i;
        Cell from = cell_of(survey, index);
        Cell to = cell_add(from, GRID_STEPS[side]);
        Cell within = {to.x - survey->corner.x, to.y - survey->corner.y};
        bool open = grid_contains(&(Grid){SIDE, SIDE}, within) && !grid_is_solid(grid, from) &&
                    grid_can_step(grid, from, GRID_STEPS[side]) &&
                    cell_equals(grid_landing(grid, to), to);
        survey->runs[side][index] =
            (uint8_t)(open ? 1 + survey->runs[side][index + STRIDES[side]] : 0);
    }
}

// Breadth first, until it meets one of `wanted`. Gives that cell, or -1.
static int spread(const Survey *survey, uint8_t steps[CELLS], int from, const bool *wanted) {
    int16_t queue[CELLS];
    memset(steps, UNREACHED, CELLS);
    queue[0] = (int16_t)from;
    steps[from] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int index = queue[head];
        if (wanted[index]) {
            return index;
        }
        for (int side = 0; side < GRID_SIDES && steps[index] + 1 < UNREACHED; side++) {
            int next = index + STRIDES[side];
            if (survey->runs[side][index] > 0 && steps[next] == UNREACHED) {
                steps[next] = (uint8_t)(steps[index] + 1);
                queue[tail++] = (int16_t)next;
            }
        }
    }
    return -1;
}

static void add_up(Totals *totals, const uint8_t counts[CELLS]) {
    for (int y = 0; y < SIDE; y++) {
        int in_row = 0;
        for (int x = 0; x < SIDE; x++) {
            in_row += counts[y * SIDE + x];
            totals->at[y + 1][x + 1] = (int16_t)(totals->at[y][x + 1] + in_row);
        }
    }
}

// Walks from each coin to the nearest, and so uses them up. A long way to one is the way to a whole
// patch of them, which no loop would save.
static void price_coins(Survey *survey, bool coins[CELLS]) {
    const int dearest = 3;
    uint8_t prices[CELLS] = {0};
    uint8_t trail[CELLS] = {0};
    uint8_t steps[CELLS];
    int first = spread(survey, steps, MIDDLE, coins);
    survey->to_nearest_coin = first < 0 ? 0 : steps[first];
    bool leads_away = true;
    for (int at = first, before = first; at >= 0;
         before = at, at = spread(survey, steps, at, coins)) {
        coins[at] = false;
        prices[at] = (uint8_t)(at == first ? 1 : int_min(steps[at], dearest));
        leads_away &= at == first || (steps[at] == 1 && survey->steps[at] > survey->steps[before]);
        trail[at] = leads_away;
    }
    add_up(&survey->worth_before, prices);
    add_up(&survey->trail_before, trail);
}

static void look_round(Survey *survey, const DungeonState *state, const DungeonWorld *world,
                       const Hero *hero) {
    Cell here = dungeon_cell_at(hero->body.feet);
    Cell fallen = fallen_partner(state, hero);
    survey->lasso = &hero->lasso;
    survey->corner = (Cell){here.x - REACH, here.y - REACH};
    survey->fallen = (Cell){fallen.x - survey->corner.x, fallen.y - survey->corner.y};
    for (int side = 0; side < GRID_SIDES; side++) {
        find_runs(survey, dungeon_grid(state, world), side);
    }
    static const bool NOTHING[CELLS];
    spread(survey, survey->steps, MIDDLE, NOTHING);
    uint8_t sleepers[CELLS] = {0};
    for (int i = 0; i < state->monster_count; i++) {
        Cell cell = dungeon_cell_at(state->monsters[i].body.feet);
        Cell within = {cell.x - survey->corner.x, cell.y - survey->corner.y};
        if (grid_contains(&(Grid){SIDE, SIDE}, within) && state->monsters[i].mode == MONSTER_IDLE &&
            dungeon_temperament(world, i) == DOZER && !dungeon_is_locked_away(state, world, cell)) {
            sleepers[within.y * SIDE + within.x] = 1;
        }
    }
    bool coins[CELLS];
    for (int i = 0; i < CELLS; i++) {
        coins[i] = has_free_coin(state, world, cell_of(survey, i)) &&
                   !is_left_to_partner(state, hero, cell_of(survey, i));
    }
    price_coins(survey, coins);
    add_up(&survey->sleepers_before, sleepers);
}

// Here and below, corners are cells of the survey.
static int count_within(const Totals *totals, Cell low, Cell high, int margin) {
    low = (Cell){int_max(low.x + margin, 0), int_max(low.y + margin, 0)};
    high = (Cell){int_min(high.x + 1 - margin, SIDE), int_min(high.y + 1 - margin, SIDE)};
    if (low.x >= high.x || low.y >= high.y) {
        return 0;
    }
    return totals->at[high.y][high.x] - totals->at[low.y][high.x] - totals->at[high.y][low.x] +
           totals->at[low.y][low.x];
}

static int steps_to_rim(const Survey *survey, Cell low, Cell high) {
    const uint8_t *steps = survey->steps;
    int least = UNREACHED;
    for (int x = low.x; x <= high.x; x++) {
        least = int_min(least, int_min(steps[low.y * SIDE + x], steps[high.y * SIDE + x]));
    }
    for (int y = low.y; y <= high.y; y++) {
        least = int_min(least, int_min(steps[y * SIDE + low.x], steps[y * SIDE + high.x]));
    }
    return least;
}

static bool can_go_round(const Survey *survey, Cell low, Cell high, Spin spin) {
    int width = high.x - low.x;
    int height = high.y - low.y;
    int first = low.y * SIDE + low.x;
    int last = high.y * SIDE + high.x;
    bool clockwise = spin == SPIN_CLOCKWISE;
    return survey->runs[EAST][clockwise ? first : last - width] >= width &&
           survey->runs[SOUTH][clockwise ? first + width : first] >= height &&
           survey->runs[WEST][clockwise ? last : first + width] >= width &&
           survey->runs[NORTH][clockwise ? last - width : last] >= height;
}

// The steps that he has just taken along its rim.
static int steps_laid(const Circuit *circuit, const Lasso *lasso) {
    int i = lasso->count - 1;
    while (i >= 0 && circuit_has_on_rim(circuit, stitch_cell(lasso_stitch(lasso, i)))) {
        i--;
    }
    return int_max(lasso->count - i - 2, 0);
}

typedef struct {
    Circuit circuit;
    float rate; // of steps saved to steps taken
    int cells;  // to it and round it; 0 until one is found
    int trail;  // cells of coins that he should follow to it first
} Choice;

static void consider(const Survey *survey, Choice *best, Cell low, Cell high) {
    Circuit circuit = {cell_add(survey->corner, low), cell_add(survey->corner, high)};
    bool frees = circuit_covers(&(Circuit){low, high}, survey->fallen);
    if (!frees && count_within(&survey->worth_before, low, high, 1) == 0) {
        return;
    }
    int rim = circuit_length(&circuit) - steps_laid(&circuit, survey->lasso);
    // A sleeper beside the rim would wake.
    int worth = count_within(&survey->worth_before, low, high, 0);
    float saving = (float)(worth + count_within(&survey->sleepers_before, low, high, 2)) +
                   (frees ? PARTNER_WORTH : 0) - RISK * (float)rim;
    if (saving <= best->rate * (float)(rim + OVERHEAD)) {
        return;
    }
    bool clockwise = can_go_round(survey, low, high, SPIN_CLOCKWISE);
    bool anticlockwise = can_go_round(survey, low, high, SPIN_ANTICLOCKWISE);
    int steps = clockwise || anticlockwise ? steps_to_rim(survey, low, high) : UNREACHED;
    int onward = int_max(steps - survey->to_nearest_coin, 0);
    bool is_on_trail = count_within(&survey->trail_before, low, high, 0) > 0;
    float detour = (float)onward * (is_on_trail ? 0.1f : 1);
    int left_out = count_within(&survey->worth_before, low, high, -2) - worth;
    float rate = (saving - detour) / ((float)(rim + OVERHEAD) + detour + LEAVING * (float)left_out);
    if (steps != UNREACHED && rate > best->rate) {
        circuit.only = (Spin)(clockwise - anticlockwise);
        *best = (Choice){circuit, rate, rim + steps, is_on_trail && onward > 0 ? steps - 1 : 0};
    }
}

static Choice choose(const Survey *survey, int length) {
    Choice best = {0};
    for (int i = 0; i < CELLS; i++) {
        Cell low = {i % SIDE, i / SIDE};
        if (survey->steps[i] == UNREACHED ||
            (survey->runs[EAST][i] < 2 && survey->runs[SOUTH][i] < 2)) {
            continue;
        }
        for (int width = 2; low.x + width < SIDE; width++) {
            for (int height = 2; low.y + height < SIDE && 2 * (width + height) <= length;
                 height++) {
                consider(survey, &best, low, cell_add(low, (Cell){width, height}));
            }
        }
    }
    return best;
}

int circuit_coins(const Circuit *circuit, const DungeonState *state, const DungeonWorld *world) {
    int coins = 0;
    for (int y = circuit->low.y + 1; y < circuit->high.y; y++) {
        for (int x = circuit->low.x + 1; x < circuit->high.x; x++) {
            coins += has_free_coin(state, world, (Cell){x, y});
        }
    }
    return coins;
}

bool roper_follow(Roper *roper, const DungeonState *state, const DungeonWorld *world,
                  const Hero *hero) {
    Cell here = dungeon_cell_at(hero->body.feet);
    if (cell_equals(here, roper->last_cell)) {
        return false;
    }
    bool was_running = roper->is_running;
    bool is_freeing = circuit_covers(&roper->circuit, fallen_partner(state, hero));
    bool is_done =
        was_running && !is_freeing &&
        (state->lassoed != roper->lassoed || circuit_coins(&roper->circuit, state, world) == 0);
    roper->last_cell = here;
    if (--roper->patience > 0 && !is_done) {
        return false;
    }
    if (was_running && !is_done) {
        roper->is_running = false;
        roper->patience = CELLS_AFTER_FAILING;
        return true;
    }
    look_round(roper->survey, state, world, hero);
    Choice choice = choose(roper->survey, (int)world->tuning.lasso.length);
    roper->is_running = choice.cells > 0 && choice.trail == 0;
    roper->circuit = choice.circuit;
    roper->patience = roper->is_running ? 2 * choice.cells : CELLS_BETWEEN_LOOKS;
    roper->patience =
        choice.trail > 0 ? int_min(choice.trail, CELLS_BETWEEN_LOOKS) : roper->patience;
    roper->lassoed = state->lassoed;
    return was_running || roper->is_running;
}
