// The inside of a loop of thread, against a plain flood fill.
#include "games/dungeon/rules/loop.h"
#include "support/dungeon_kit.h"

// The flood runs on a grid twice as fine, so that it can pass between two strands side by side.
enum { SIDE = 12, FINE = 2 * SIDE + 1 };

typedef struct {
    bool thread[FINE][FINE], flooded[FINE][FINE];
} Pond;

static void lay(Pond *pond, const Cell *cells, int count) {
    for (int i = 0; i < count; i++) {
        Cell a = cells[i];
        Cell b = cells[int_min(i + 1, count - 1)];
        pond->thread[2 * a.y + 1][2 * a.x + 1] = pond->thread[a.y + b.y + 1][a.x + b.x + 1] = true;
    }
}

static void flood(Pond *pond) {
    Cell queue[FINE * FINE] = {{0, 0}};
    pond->flooded[0][0] = true;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell next = cell_add(queue[head], GRID_STEPS[side]);
            if (grid_contains(&(Grid){FINE, FINE}, next) && !pond->thread[next.y][next.x] &&
                !pond->flooded[next.y][next.x]) {
                pond->flooded[next.y][next.x] = true;
                queue[tail++] = next;
            }
        }
    }
}

static bool is_dry(const Pond *pond, Cell cell) {
    return !pond->flooded[2 * cell.y + 1][2 * cell.x + 1];
}

static bool is_inside(const Pond *pond, Cell cell) {
    return is_dry(pond, cell) && !pond->thread[2 * cell.y + 1][2 * cell.x + 1];
}

static Cell cell_numbered(int index) {
    return (Cell){index % SIDE, index / SIDE};
}

// The cells that a hero has come through, kept as plainly as can be.
typedef struct {
    Cell cells[LASSO_MOST + 1];
    int count;
} Walk;

static int place_in(const Walk *walk, Cell cell) {
    for (int i = 0; i < walk->count; i++) {
        if (cell_equals(walk->cells[i], cell)) {
            return i;
        }
    }
    return -1;
}

static Walk walk_of(const Lasso *lasso) {
    Walk walk = {.count = lasso->count};
    for (int i = 0; i < lasso->count; i++) {
        walk.cells[i] = stitch_cell(lasso_stitch(lasso, i));
    }
    return walk;
}

// Lays whatever a step into `cell` closes, and floods round it. True if a whole cell stays dry.
static bool enclose(Pond *pond, Walk own, const Walk *other, Cell cell) {
    int from = place_in(&own, cell);
    *pond = (Pond){0};
    for (int i = own.count - 1; from < 0 && i >= 0 && place_in(other, cell) >= 0; i--) {
        int ends[] = {place_in(other, own.cells[i]), place_in(other, cell)};
        if (ends[0] >= 0) {
            int first = int_min(ends[0], ends[1]);
            lay(pond, &other->cells[first], int_max(ends[0], ends[1]) - first + 1);
            from = i;
        }
    }
    if (from < 0) {
        return false;
    }
    own.cells[own.count++] = cell;
    lay(pond, &own.cells[from], own.count - from);
    flood(pond);
    bool encloses = false;
    for (int i = 0; i < SIDE * SIDE; i++) {
        encloses |= is_inside(pond, cell_numbered(i));
    }
    return encloses;
}

// Mostly straight on, and never back.
static Cell wander(Random *random, Cell from, int *side) {
    for (;;) {
        int turned =
            (*side + (random_chance(random, 0.55f) ? 0 : 1 + 2 * random_below(random, 2))) % 4;
        Cell next = cell_add(from, GRID_STEPS[turned]);
        if (grid_contains(&(Grid){SIDE, SIDE}, next)) {
            *side = turned;
            return next;
        }
    }
}

// Gives how many loops were closed on one thread, and how many on two.
static void check_random_walks(int heroes, int closed[2]) {
    Random random = {(uint64_t)heroes};
    Lasso lassos[MAX_PLAYERS] = {0};
    Cell cells[MAX_PLAYERS] = {{5, 5}, {6, 6}};
    int sides[MAX_PLAYERS] = {0};
    for (int step = 0; step < test_seeds(30000); step++) {
        int hero = step % heroes;
        Cell cell = cells[hero] = wander(&random, cells[hero], &sides[hero]);
        Walk other = walk_of(&lassos[1 - hero]);
        Pond pond;
        Loop loop;
        bool closes = loop_close(&loop, &lassos[hero], &lassos[1 - hero], cell);
        assert_int_equal(closes, enclose(&pond, walk_of(&lassos[hero]), &other, cell));
        for (int i = 0; closes && i < SIDE * SIDE; i++) {
            assert_int_equal(loop_catches(&loop, cell_numbered(i)),
                             is_dry(&pond, cell_numbered(i)));
        }
        closed[loop.others_used > 0] += closes;
        lasso_extend(&lassos[hero], stitch_at(dungeon_centre(cell)), LASSO_MOST);
    }
}

TEST(random_loops_catch_what_a_flood_fill_leaves_dry) {
    int closed[2] = {0};
    check_random_walks(1, closed);
    assert_true(closed[0] > 150 && closed[1] == 0);
}

TEST(so_do_the_loops_of_two_joined_threads) {
    int closed[2] = {0};
    check_random_walks(2, closed);
    assert_true(closed[0] > 100 && closed[1] > 100);
}

// Every coin that is left must lie outside all that the thread has closed since it was last cut.
static void check_step(Trial *trial, Input input, int *loops) {
    const Hero *hero = &trial->state->heroes[0];
    Walk before = walk_of(&hero->lasso);
    bool had_coin[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        had_coin[i] = dungeon_piece(trial->state, &trial->world, cell_numbered(i)) == PIECE_COIN;
    }
    trial_step(trial, input);
    if (hero->warp_time > 0) {
        assert_int_equal(hero->lasso.count, 0);
        return;
    }
    Walk after = walk_of(&hero->lasso);
    Cell head = after.count > 0 ? after.cells[after.count - 1] : (Cell){-1, -1};
    Pond pond;
    bool closes =
        place_in(&before, head) < before.count - 1 && enclose(&pond, before, &(Walk){0}, head);
    assert_int_equal(events_include(&trial->events, EVENT_LOOP), closes);
    *loops += closes;
    for (int i = 0; i < SIDE * SIDE; i++) {
        Cell cell = cell_numbered(i);
        if (had_coin[i] && !cell_equals(cell, dungeon_cell_at(hero->body.feet))) {
            assert_int_equal(dungeon_piece(trial->state, &trial->world, cell) == PIECE_FLOOR,
                             closes && is_dry(&pond, cell));
        }
    }
}

TEST(in_play_among_pillars_and_teleporters_the_same_coins_are_taken) {
    int loops = 0;
    int flights = 0;
    for (int seed = 0; seed < test_seeds(24); seed++) {
        Trial *trial = trial_drawn("P...........\n............\n..#....1....\n............\n"
                                   "....##......\n.........#..\n..2.........\n......#...2.\n"
                                   "............\n..#.....##..\n....1.......\n............");
        Random random = {(uint64_t)seed};
        float yaw = 1;
        float curl = 0;
        for (int tick = 0; tick < 1500 && trial->state->coins < 110; tick++) {
            curl = tick % 90 == 0 ? random_between(&random, -0.03f, 0.03f) : curl;
            yaw += curl;
            check_step(trial, input_moving(direction_of(yaw, 0), yaw), &loops);
        }
        flights += trial->told[EVENT_TELEPORT];
    }
    assert_true(loops > 0 && flights > 0);
}
