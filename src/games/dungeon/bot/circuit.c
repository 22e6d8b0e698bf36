// Worth is in coins and sleeping dozers, and a rate is worth for each cell that he runs.
#include "games/dungeon/bot/circuit.h"

#include "games/dungeon/bot/partner.h"

#include <string.h>

enum { NORTH, EAST, SOUTH, WEST };
// It looks at as much of the maze as the minimap shows.
enum { REACH = 16, SIDE = 2 * REACH + 1, CELLS = SIDE * SIDE, MIDDLE = CELLS / 2 };
enum { UNREACHED = UINT8_MAX, CELLS_BETWEEN_LOOKS = 4, CELLS_AFTER_FAILING = 8 };

static const float ADVANTAGE = 1.05f; // over walking, without which a loop is not worth its risk
static const int TRIAL_WALK = 28;     // cells

// For each corner of a cell, a count over all the rows above it and the columns to its left.
typedef struct {
    int16_t at[SIDE + 1][SIDE + 1];
} Totals;

// The cells round the hero, row by row.
typedef struct Survey {
    Cell corner;
    uint8_t runs[GRID_SIDES][CELLS]; // the steps that can be taken in a line
    uint8_t steps[CELLS];            // from him
    bool coins[CELLS];
    Totals coins_before, sleepers_before;
    Cell fallen; // a partner who is out, from the corner
} Survey;

static const float PARTNER_WORTH = 100; // coins
static const int STRIDES[GRID_SIDES] = {-SIDE, 1, SIDE, -1};

Roper roper_new(Arena *arena) {
    return (Roper){.last_cell = {-1, -1}, .survey = ARENA_NEW(arena, Survey, 1)};
}

void roper_forget(Roper *roper) {
    *roper = (Roper){.last_cell = {-1, -1}, .survey = roper->survey};
}

Knot circuit_knot(const Circuit *circuit, const Lasso *lasso, int length) {
    Knot knot = {0};
    for (int i = lasso->count - 1; i >= 0; i--) {
        Cell cell = stitch_cell(lasso_stitch(lasso, i));
        if (circuit_has_on_rim(circuit, cell)) {
            knot = (Knot){cell, knot.laid + 1, length - lasso->count + i + 1};
        }
    }
    return knot;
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

Spin circuit_spin_of(const Circuit *circuit, Cell from, int side) {
    for (int spin = -1; spin <= 1 && circuit_has_on_rim(circuit, from); spin += 2) {
        if (spin != -circuit->only && circuit_side(circuit, from, (Spin)spin) == side) {
            return (Spin)spin;
        }
    }
    return SPIN_NONE;
}

Spin circuit_spin_begun(const Circuit *circuit, const Hero *hero) {
    const Lasso *lasso = &hero->lasso;
    for (int i = lasso->count - 1; i > 0 && i > lasso->count - 6 && !circuit->only; i--) {
        Cell from = stitch_cell(lasso_stitch(lasso, i - 1));
        Cell to = stitch_cell(lasso_stitch(lasso, i));
        int side = dungeon_side_of(vec3_sub(dungeon_centre(to), dungeon_centre(from)));
        if (circuit_spin_of(circuit, from, side) != SPIN_NONE) {
            return circuit_spin_of(circuit, from, side);
        }
    }
    return circuit->only;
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

static void add_up(Totals *totals, const bool counted[CELLS]) {
    for (int y = 0; y < SIDE; y++) {
        int in_row = 0;
        for (int x = 0; x < SIDE; x++) {
            in_row += counted[y * SIDE + x];
            totals->at[y + 1][x + 1] = (int16_t)(totals->at[y][x + 1] + in_row);
        }
    }
}

static void look_round(Survey *survey, const DungeonState *state, const DungeonWorld *world,
                       const Hero *hero) {
    Cell here = dungeon_cell_at(hero->body.feet);
    Cell fallen = fallen_partner(state, hero);
    survey->corner = (Cell){here.x - REACH, here.y - REACH};
    survey->fallen = (Cell){fallen.x - survey->corner.x, fallen.y - survey->corner.y};
    for (int side = 0; side < GRID_SIDES; side++) {
        find_runs(survey, dungeon_grid(state, world), side);
    }
    static const bool NOTHING[CELLS];
    spread(survey, survey->steps, MIDDLE, NOTHING);
    bool sleepers[CELLS] = {0};
    for (int i = 0; i < state->monster_count; i++) {
        Cell cell = dungeon_cell_at(state->monsters[i].body.feet);
        Cell within = {cell.x - survey->corner.x, cell.y - survey->corner.y};
        if (grid_contains(&(Grid){SIDE, SIDE}, within) && state->monsters[i].mode == MONSTER_IDLE &&
            dungeon_temperament(world, i) == DOZER && !dungeon_is_locked_away(state, world, cell)) {
            sleepers[within.y * SIDE + within.x] = true;
        }
    }
    for (int i = 0; i < CELLS; i++) {
        survey->coins[i] = has_free_coin(state, world, cell_of(survey, i)) &&
                           !is_left_to_partner(state, hero, cell_of(survey, i));
    }
    add_up(&survey->coins_before, survey->coins);
    add_up(&survey->sleepers_before, sleepers);
}

// Of going from each coin to the nearest. It uses up the survey's coins.
static float walking_rate(Survey *survey) {
    uint8_t steps[CELLS];
    int coins = 0;
    int walked = 0;
    for (int at = MIDDLE; walked < TRIAL_WALK; coins++) {
        at = spread(survey, steps, at, survey->coins);
        if (at < 0) {
            break;
        }
        survey->coins[at] = false;
        walked += steps[at];
    }
    return (float)coins / (float)int_max(walked, 1);
}

// Here and below, corners are cells of the survey.
static int count_within(const Totals *totals, Cell low, Cell high, int margin) {
    low = cell_add(low, (Cell){margin, margin});
    high = cell_add(high, (Cell){1 - margin, 1 - margin});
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

typedef struct {
    Circuit circuit;
    float rate;
    int cells; // to it and round it; 0 until one is found
} Choice;

static void consider(const Survey *survey, Choice *best, Cell low, Cell high) {
    int rim = 2 * (high.x - low.x + high.y - low.y);
    // A sleeper beside the rim would wake.
    float worth = (float)(count_within(&survey->coins_before, low, high, 0) +
                          count_within(&survey->sleepers_before, low, high, 2));
    bool frees = circuit_covers(&(Circuit){low, high}, survey->fallen);
    worth += frees ? PARTNER_WORTH : 0;
    if (worth <= best->rate * (float)rim ||
        (!frees && count_within(&survey->coins_before, low, high, 1) == 0)) {
        return;
    }
    bool clockwise = can_go_round(survey, low, high, SPIN_CLOCKWISE);
    bool anticlockwise = can_go_round(survey, low, high, SPIN_ANTICLOCKWISE);
    int steps = clockwise || anticlockwise ? steps_to_rim(survey, low, high) : UNREACHED;
    if (steps != UNREACHED && worth > best->rate * (float)(rim + steps)) {
        Circuit circuit = {cell_add(survey->corner, low), cell_add(survey->corner, high),
                           (Spin)(clockwise - anticlockwise)};
        *best = (Choice){circuit, worth / (float)(rim + steps), rim + steps};
    }
}

static Choice choose(Survey *survey, int length) {
    Choice best = {.rate = ADVANTAGE * walking_rate(survey)};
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

static bool holds_a_catch(const Circuit *circuit, const DungeonState *state,
                          const DungeonWorld *world) {
    for (int y = circuit->low.y + 1; y < circuit->high.y; y++) {
        for (int x = circuit->low.x + 1; x < circuit->high.x; x++) {
            if (has_free_coin(state, world, (Cell){x, y})) {
                return true;
            }
        }
    }
    return false;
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
        (state->lassoed != roper->lassoed || !holds_a_catch(&roper->circuit, state, world));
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
    roper->is_running = choice.cells > 0;
    roper->circuit = choice.circuit;
    roper->patience = roper->is_running ? 2 * choice.cells : CELLS_BETWEEN_LOOKS;
    roper->lassoed = state->lassoed;
    return was_running || roper->is_running;
}
