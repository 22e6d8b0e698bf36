// The path-finder: against published lengths, and against a plain search on small odd maps.
#include "engine/maze/temple_map.h"
#include "support/dungeon_kit.h"

typedef struct {
    Grid grid;
    int row_count;
    Text *rows; // of its scenario file
} Benchmark;

typedef struct {
    Cell start, goal;
    double length;
} Scenario;

static const char *const BENCHMARKS[] = {"16room_000", "maze512-8-0", "random512-25-0"};

static int next_number(Text *rest) {
    float number = 0;
    assert_true(text_to_float(text_next_word(rest), &number));
    return (int)number;
}

static Text read_outside(const char *name, const char *ending) {
    Path file = path_format("movingai/%s.%s", name, ending);
    return text_of_file(test_read(test_outside(file.text).text));
}

static Benchmark load_benchmark(const char *name) {
    enum { SIDE = 512, HEADER_LINES = 4, MOST_ROWS = 20000 };
    Benchmark benchmark = {{SIDE, SIDE, ARENA_NEW(&test_arena, bool, SIDE *SIDE)},
                           .rows = ARENA_NEW(&test_arena, Text, MOST_ROWS)};
    Text line;
    Text rest = read_outside(name, "map");
    for (int y = -HEADER_LINES; y < SIDE && text_next_line(&rest, &line); y++) {
        for (int x = 0; y >= 0 && x < SIDE; x++) {
            benchmark.grid.solid[y * SIDE + x] = line.start[x] != '.';
        }
    }
    rest = read_outside(name, "map.scen");
    text_next_line(&rest, &line);
    while (benchmark.row_count < MOST_ROWS && text_next_line(&rest, &line)) {
        benchmark.rows[benchmark.row_count] = line;
        benchmark.row_count += line.length > 0;
    }
    return benchmark;
}

static Scenario pick_scenario(const Benchmark *benchmark, Random *random) {
    Text row = benchmark->rows[random_below(random, benchmark->row_count)];
    for (int i = 0; i < 4; i++) {
        text_next_word(&row);
    }
    int numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = next_number(&row);
    }
    float length = 0;
    assert_true(text_to_float(text_next_word(&row), &length));
    return (Scenario){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, (double)length};
}

// The lengths are published to six digits.
static void assert_published(double length, Scenario scenario) {
    assert_near(length, scenario.length, 1e-5 * scenario.length);
}

TEST(the_steps_that_monsters_take_add_up_to_the_published_lengths) {
    Random random = {1};
    for (int i = 0; i < COUNT_OF(BENCHMARKS); i++) {
        Benchmark benchmark = load_benchmark(BENCHMARKS[i]);
        const Grid *grid = &benchmark.grid;
        PathField field = path_field_new(&test_arena, grid);
        for (int sample = 0; sample < (SANITIZED ? 5 : 40); sample++) {
            Scenario scenario = pick_scenario(&benchmark, &random);
            Cell cell = scenario.start;
            Cell next = path_toward(&field, grid, cell, scenario.goal, 0);
            double walked = 0;
            for (; !cell_equals(next, cell); cell = next, next = path_next(&field, grid, cell)) {
                walked += hypot(next.x - cell.x, next.y - cell.y);
            }
            assert_true(cell_equals(cell, scenario.goal));
            assert_published(walked, scenario);
        }
    }
}

// `symbols` are floor, wall, start and goal.
static char *draw(const Grid *grid, Scenario scenario, const char *symbols) {
    int stride = grid->width + 1;
    char *text = ARENA_NEW(&test_arena, char, stride * grid->height + 1);
    for (int i = 0; i < stride * grid->height; i++) {
        Cell cell = {i % stride, i / stride};
        text[i] = cell.x == grid->width ? '\n' : symbols[grid_is_solid(grid, cell)];
    }
    text[scenario.start.y * stride + scenario.start.x] = symbols[2];
    text[scenario.goal.y * stride + scenario.goal.x] = symbols[3];
    return text;
}

// On a wall that has open ground beside it, within reach of the start.
static void add_exit(char *temple, const Grid *grid, Cell start) {
    Cell cell = start;
    while (!grid_is_solid(grid, cell)) {
        cell.x += start.x < grid->width / 2 ? 1 : -1;
    }
    assert_true(grid_contains(grid, cell));
    temple[cell.y * (grid->width + 1) + cell.x] = 'X';
}

TEST(the_route_of_both_kinds_of_map_is_the_published_length) {
    Random random = {2};
    for (int i = 0; i < COUNT_OF(BENCHMARKS); i++) {
        Benchmark benchmark = load_benchmark(BENCHMARKS[i]);
        for (int sample = 0; sample < (SANITIZED ? 1 : 4); sample++) {
            Scenario scenario = pick_scenario(&benchmark, &random);
            Problems problems = {0};
            DungeonMap dungeon;
            const char *lay = draw(&benchmark.grid, scenario, " %P.");
            assert_true(dungeon_map_parse(&dungeon, &test_arena, text_of(lay), &problems));
            assert_published(dungeon.route, scenario);

            TempleMap temple;
            char *drawing = draw(&benchmark.grid, scenario, " -MT");
            add_exit(drawing, &benchmark.grid, scenario.start);
            assert_true(temple_map_parse(&temple, &test_arena, text_of(drawing), &problems));
            assert_published(temple.route, scenario);
        }
    }
}

// Bellman and Ford's search, over each cell with and without a key.
static double plain_route(const DungeonMap *map) {
    int count = map->locked.width * map->locked.height;
    double *lengths = ARENA_NEW(&test_arena, double, 2 * count);
    for (int i = 0; i < 2 * count; i++) {
        lengths[i] = i == grid_index(&map->locked, map->start) ? 0 : HUGE_VAL;
    }
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < 2 * count * COUNT_OF(GRID_STEPS); i++) {
            int from = i / COUNT_OF(GRID_STEPS);
            Cell step = GRID_STEPS[i % COUNT_OF(GRID_STEPS)];
            const Grid *grid = from >= count ? &map->unlocked : &map->locked;
            Cell cell = grid_cell(grid, from % count);
            if (isfinite(lengths[from]) && grid_can_step(grid, cell, step)) {
                int to = grid_index(grid, grid_landing(grid, cell_add(cell, step)));
                to += from >= count || map->pieces[to] == PIECE_KEY ? count : 0;
                double length = lengths[from] + hypot(step.x, step.y);
                improved |= length < lengths[to];
                lengths[to] = fmin(length, lengths[to]);
            }
        }
    }
    double farthest = 0;
    for (int i = 0; i < count; i++) {
        if (map->pieces[i] == PIECE_COIN) {
            farthest = fmax(farthest, fmin(lengths[i], lengths[count + i]));
        }
    }
    return farthest;
}

TEST(the_route_allows_for_keys_teleporters_and_gates) {
    int compared = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Problems problems = {0};
        DungeonMap map;
        if (dungeon_map_parse(&map, &test_arena, trial_jumble(&(Random){seed}), &problems)) {
            assert_near(map.route, plain_route(&map), 1e-5);
            compared++;
        }
    }
    assert_between(compared, 500, 1500);
}

TEST(a_walk_costs_the_same_searched_from_either_end) {
    int compared = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Problems problems = {0};
        DungeonMap map;
        if (!dungeon_map_parse(&map, &test_arena, trial_jumble(&(Random){seed}), &problems)) {
            continue;
        }
        const Grid *grid = &map.unlocked;
        PathField outward = path_field_new(&test_arena, grid);
        PathField inward = path_field_new(&test_arena, grid);
        path_field_search(&outward, grid, (PathSearch){.origin = map.start, .outward = true});
        for (int i = 0; i < grid->width * grid->height; i++) {
            if (!grid->solid[i]) {
                path_field_fill(&inward, grid, grid_cell(grid, i));
                assert_int_equal(path_cost(&inward, map.start),
                                 path_cost(&outward, grid_cell(grid, i)));
                compared++;
            }
        }
    }
    assert_true(compared > 1000);
}

TEST(a_search_stops_at_its_reach_and_at_its_effort) {
    enum { SIDE = 101 };
    Grid grid = {SIDE, SIDE, ARENA_NEW(&test_arena, bool, SIDE *SIDE)};
    PathField field = path_field_new(&test_arena, &grid);
    path_field_search(&field, &grid, (PathSearch){.origin = {50, 50}, .reach = 10});
    assert_int_equal(path_cost(&field, (Cell){60, 50}), 10 * PATH_STEP);
    assert_int_equal(path_cost(&field, (Cell){62, 50}), PATH_UNREACHED);

    path_field_search(&field, &grid, (PathSearch){.origin = {50, 50}, .effort = 9});
    assert_int_equal(path_field_effort(&field), 9);
    assert_int_equal(path_cost(&field, (Cell){52, 52}), 2 * PATH_DIAGONAL);
    assert_int_equal(path_cost(&field, (Cell){53, 50}), PATH_UNREACHED);
}
