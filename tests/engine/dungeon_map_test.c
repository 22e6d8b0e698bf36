// Reading dungeons, in numbers and as .lay files, and saying where a bad one is wrong.
#include "support/dungeon_kit.h"

#include <string.h>

#define SMALL "10,10,10,10\n10,3,0,1\n10,4,2,1\n"
#define SMALL_LAY "%%%%\n%P .\n%Go.\n"

typedef struct {
    DungeonMap map;
    Problems problems;
    bool read;
} Reading;

static Reading *read_text(Text text) {
    Reading *reading = ARENA_NEW(&test_arena, Reading, 1);
    reading->read = dungeon_map_parse(&reading->map, &test_arena, text, &reading->problems);
    return reading;
}

static Reading *read_map(const char *source) {
    return read_text(text_of_file((Bytes){(uint8_t *)source, strlen(source)}));
}

static DungeonMap *read_clean(const char *source) {
    Reading *reading = read_map(source);
    assert_string_equal(reading->problems.items[0].message, "");
    assert_true(reading->read);
    return &reading->map;
}

static void assert_problem(const Reading *reading, Severity severity, int line, int column,
                           const char *cause) {
    const Problem *problem = &reading->problems.items[0];
    assert_mentions(problem->message, cause);
    assert_int_equal(reading->read, severity == SEVERITY_WARNING);
    assert_int_equal(problem->severity, severity);
    assert_int_equal(problem->line, line);
    assert_int_equal(problem->column, column);
}

static void assert_refused(const char *source, int line, int column, const char *cause) {
    assert_problem(read_map(source), SEVERITY_ERROR, line, column, cause);
}

static void assert_same_as_small(const char *source) {
    const DungeonMap *map = read_clean(source);
    if (map->locked.width != 4 || map->locked.height != 3 ||
        memcmp(map->pieces, read_clean(SMALL)->pieces, 12) != 0) {
        fail_msg("misread:\n%s", source);
    }
}

TEST(every_number_becomes_its_piece) {
    const DungeonMap *map =
        read_clean("0 1 2 3 4 5 6 7 8 -1 10 11 12 13 14 15 16 17 18 19 "
                   "20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36\n"
                   "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
                   "22 23 0");
    for (int x = 0; x <= PIECE_SPRING; x++) {
        Cell cell = {x, 0};
        assert_int_equal(dungeon_map_piece(map, cell), x == 9 ? 0 : x);
        assert_int_equal(grid_is_solid(&map->unlocked, cell), (x >= 10 && x <= 19) || x == 33);
        assert_int_equal(grid_is_solid(&map->locked, cell),
                         (x >= 10 && x <= 19) || x == 21 || x == 33);
    }
    assert_int_equal(map->monster_count, 5);
    assert_true(cell_equals(grid_landing(&map->locked, (Cell){1, 2}), (Cell){23, 0}));
}

TEST(the_way_that_numbers_were_saved_changes_nothing) {
    static const char *const VARIANTS[] = {
        "10;10;10;10\n10;3;0;1\n10;4;2;1\n",
        "10\t10\t10\t10\n10\t3\t\t1\n10\t4\t2\t1\n",
        " 10 10 10 10\n 10  3  0  1  \n 10  4  2  1",
        "10, 10, 10, 10\n10, 3, , 1\n10,\t4,\t2,\t1\n",
        "10,10,10,10\r\n10,3,,1\r\n10,4,2,1",
        "10,10,10,10\n10,3,-1,1\n10,4,2,1\n",
        "\"10\",\"10\",\"10\",\"10\"\n\"10\",\"3\",\"\",\"1\"\n\"10\",\"4\",\"2\",\"1\"\n",
        "\xEF\xBB\xBF" SMALL,
        "\n,,,\n" SMALL ",,,\n\n;;;\n",
        "sep=,\n" SMALL,
        "My maze\n" SMALL,
        "Level 12,,,\n,,,\n" SMALL,
        "\"Up, down\",,,\n" SMALL,
        "100% coins\n" SMALL,
        "# steps 1,2\ntitle = 1,2,3\nkind = dungeon,,,\n" SMALL,
        "10,10,10,10\n10,03,00,01\n10,04,02,01\n",
    };
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        assert_same_as_small(VARIANTS[i]);
    }
}

TEST(a_lay_file_is_read_as_a_dungeon) {
    static const char *const VARIANTS[] = {
        SMALL_LAY,
        "%%%%\r\n%p .\r\n%gO.",
        "%%%%\n%P .\n%1o.\n\n\n",
        "\xEF\xBB\xBF\n" SMALL_LAY,
        "Tiny classic\n" SMALL_LAY,
        "# a comment\nkind = dungeon\n" SMALL_LAY,
        "kind = lay\n" SMALL_LAY,
    };
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        assert_same_as_small(VARIANTS[i]);
    }
}

TEST(a_lay_needs_only_one_wall_to_be_known_and_none_if_its_kind_is_given) {
    assert_int_equal(read_clean("P...\n....\n..1.\n...%")->coin_count, 13);
    assert_int_equal(read_clean("P1.\n11.\n11.\n..%")->monster_count, 5);
    assert_int_equal(read_clean("kind = lay\nP...")->coin_count, 3);
    assert_int_equal(read_clean("kind = dungeon\nP...")->coin_count, 3);
}

TEST(a_lays_ghosts_take_the_temperaments_in_turn_unless_numbered) {
    const DungeonMap *map = read_clean("%P.GGGGG4321%");
    static const int KINDS[] = {HUNTER, AMBUSHER, FLANKER,  WARDEN, HUNTER,
                                WARDEN, FLANKER,  AMBUSHER, HUNTER};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        assert_int_equal(dungeon_map_piece(map, map->homes[i]), PIECE_HUNTER + KINDS[i]);
    }
}

TEST(whatever_lies_beyond_a_rows_end_or_the_edge_is_wall) {
    const DungeonMap *map = read_clean("3 0 0 1\n0\n1 0");
    assert_true(grid_is_solid(&map->locked, (Cell){1, 1}));
    assert_true(piece_is_wall(dungeon_map_piece(map, (Cell){2, 2})));
    assert_true(piece_is_wall(dungeon_map_piece(map, (Cell){-1, 0})));
    assert_int_equal(map->monster_count + map->gem_count, 0);
}

TEST(the_header_gives_title_theme_par_facing_and_tuning) {
    Text text =
        text_of("title = Caf\xC3\xA9\nauthor = Me\nTheme = FROST\npar = 42.5\nfacing = south\n"
                "gem.time = 3\n" SMALL);
    const DungeonWorld *world = &trial_of_text(text, (Setup){0})->world;
    assert_string_equal(world->map.title, "Caf\xC3\xA9");
    assert_int_equal(world->map.theme, THEME_FROST);
    assert_near(world->map.par, 42.5, 0);
    assert_int_equal(world->map.facing, 2);
    assert_near(world->tuning.gem.time, 3, 0);
    assert_string_equal(read_clean("My maze,,,\n" SMALL)->title, "My maze");
}

TEST(a_levels_hash_follows_what_affects_play) {
    uint64_t plain = trial_of_text(text_of(SMALL), (Setup){0})->world.hash;
    assert_int_equal(trial_of_text(text_of("Title\n" SMALL_LAY), (Setup){0})->world.hash, plain);
    assert_int_not_equal(trial_of_text(text_of("gem.time=2\n" SMALL), (Setup){0})->world.hash,
                         plain);
    assert_int_not_equal(trial_of_text(text_of(SMALL "10,0\n"), (Setup){0})->world.hash, plain);
}

TEST(a_bad_map_gets_its_line_column_and_cause) {
    assert_refused("3,1\n0,9\n", 2, 3, "\"9\" is not a cell");
    assert_refused("3,1\n0, 40\n", 2, 4, "\"40\" is not a cell");
    assert_refused("3,1\n0, 72\n", 2, 4, "\"72\" is not a cell");
    assert_refused("3;1\n0;1.5\n", 2, 3, "whole number");
    assert_refused("3.0,1.0\n", 1, 1, "whole number");
    assert_refused("3,1,99999999999999999999\n", 1, 5, "is not a cell");
    assert_refused("3,1\n1,3\n", 2, 3, "second start (3); the first is at line 1, column 1");
    assert_refused("1,1\n", 1, 1, "no start (3)");
    assert_refused("title = x\n3,0\n", 2, 1, "no coin (1)");
    assert_refused("3,1,10,1\n", 1, 8, "coin cannot be reached");
    assert_refused("3,1,21,1\n", 1, 8, "coin cannot be reached");
    assert_refused("3,1,22\n", 1, 5, "no partner");
    assert_refused("3,1,23,23,23\n", 1, 11, "third teleporter");
    assert_refused("1,28,3,26,1\n", 1, 3, "no single walk");
    assert_refused("par = soon\n" SMALL, 1, 1, "par is \"soon\"");
    assert_refused("\nfacing = up\n" SMALL, 2, 1, "north, east, south or west");
    assert_refused("kind = cave\n" SMALL, 1, 1, "kind is \"cave\"");
    assert_refused("%%%%\n%P\t.\n", 2, 3, "tab");
    assert_refused("%%%%\n%P?.\n", 2, 3, "use % . o P G");
    assert_refused("%%%%\n%PP.\n", 2, 3, "second start (P)");
    assert_refused("-----\n-MTX-\n", 1, 1, "Tale of Time");
    assert_refused("<?xml version=\"1.0\"?>\n<map>\n" SMALL, 1, 1, "Export As");
    assert_refused("", 1, 1, "no grid");
}

TEST(only_lines_above_the_grid_can_be_titles_or_comments) {
    assert_refused(SMALL "The end\n", 4, 1, "is not a cell");
    assert_refused("3,1\n# note\n1,1\n", 2, 1, "keep comments above the grid");
}

TEST(a_damaged_first_row_is_never_taken_for_a_title) {
    assert_refused("10,1O,10,10\n10,3,0,1\n", 1, 4, "\"1O\" is not a cell");
    assert_refused("10,wall,10,10,10\n10,3,0,1\n", 1, 4, "\"wall\" is not a cell");
    assert_refused("#REF!,10,10,10,10,10\n10,3,0,1\n", 1, 1, "is not a cell");
    assert_refused("# 10,10,10\n10,3,0,1\n", 1, 1, "is not a cell");
    assert_refused("%%x%%\n%P..%\n", 1, 3, "\"x\" is not a cell");
}

TEST(a_maze_drawn_with_hashes_is_told_what_walls_take) {
    assert_mentions(read_map("#####\n#P..#\n#####\n")->problems.items[0].message, "\"%\"");
    assert_mentions(read_map("#,#,#,#\n#,3,1,#\n#,#,#,#\n")->problems.items[0].message, "10");
}

TEST(a_walled_in_monster_or_item_and_an_unknown_theme_are_warnings) {
    assert_problem(read_map("3,1,10,4\n"), SEVERITY_WARNING, 1, 8, "walled in");
    assert_problem(read_map("3,1,10,2\n"), SEVERITY_WARNING, 1, 8, "item cannot be reached");
    assert_problem(read_map("theme = lava\n" SMALL), SEVERITY_WARNING, 1, 1, "garden, frost");
}

TEST(an_empty_line_in_the_grid_is_a_wall_with_a_warning_and_empty_cells_are_floor) {
    assert_problem(read_map("3,1\n  \n10,10\n"), SEVERITY_WARNING, 2, 1, "row of wall");
    assert_problem(read_map("%P.\n\n%%%\n"), SEVERITY_WARNING, 2, 1, "row of wall");
    assert_near(read_clean("3,0\n,\n1,0\n")->route, 2, 0);
}

TEST(a_bad_tuning_number_is_an_error_and_an_unknown_one_a_warning) {
    static const char *const MAPS[] = {"gem.time = 1 s\n" SMALL, "gem.tim = 1\n" SMALL};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Problems problems = {0};
        DungeonWorld world;
        assert_int_equal(dungeon_world_parse(&world, &test_arena, OWN_DATA, text_of(MAPS[i]), "map",
                                             &problems, &(Error){0}),
                         i);
        assert_mentions(problems.items[0].message,
                        i ? "check its spelling" : "write a number from");
    }
}

// Tries every walk, over each cell with each set of coins, with and without a key.
static bool can_be_won(const DungeonMap *map) {
    enum { CELLS = 128 };
    int coin_bits[CELLS] = {0};
    int sets = 2;
    for (int i = 0; i < map->locked.width * map->locked.height; i++) {
        coin_bits[i] = map->pieces[i] == PIECE_COIN ? sets : map->pieces[i] == PIECE_KEY;
        sets <<= map->pieces[i] == PIECE_COIN;
    }
    bool *seen = ARENA_NEW(&test_arena, bool, sets *CELLS);
    int *queue = ARENA_NEW(&test_arena, int, sets *CELLS + 1);
    queue[0] = grid_index(&map->locked, map->start);
    for (int head = 0, tail = 1; head < tail; head++) {
        int held = queue[head] / CELLS;
        const Grid *grid = held & 1 ? &map->unlocked : &map->locked;
        Cell cell = grid_cell(grid, queue[head] % CELLS);
        if ((held | 1) == sets - 1) {
            return true;
        }
        for (int side = 0; side < GRID_SIDES; side++) {
            if (grid_can_step(grid, cell, GRID_STEPS[side])) {
                int next = grid_index(grid, grid_landing(grid, cell_add(cell, GRID_STEPS[side])));
                int state = (held | coin_bits[next]) * CELLS + next;
                queue[tail] = state;
                tail += !seen[state];
                seen[state] = true;
            }
        }
    }
    return false;
}

TEST(a_map_is_called_winnable_exactly_when_some_walk_wins_it) {
    int verdicts[2] = {0};
    for (uint64_t seed = 0; seed < (SANITIZED ? 1500 : 8000); seed++) {
        const Reading *reading = read_text(trial_jumble(&(Random){seed}));
        bool was_checked = reading->map.par > 0;
        if (was_checked && reading->map.coin_count <= 8) {
            assert_int_equal(reading->read, can_be_won(&reading->map));
            verdicts[reading->read]++;
        }
        arena_release(&test_arena);
    }
    assert_true(verdicts[false] > 100 && verdicts[true] > 100);
}

static void set_cell(char *text, int index, const char *cell) {
    text[3 * index] = cell[0];
    text[3 * index + 1] = cell[1];
}

// A start and a coin, then `count` of `cell`, and floor to fill the rest.
static char *filled(int width, int height, const char *cell, int count) {
    char *text = ARENA_NEW(&test_arena, char, 3 * width * height + 1);
    for (int i = 0; i < width * height; i++) {
        set_cell(text, i, i - 2 < count ? cell : " 0");
        text[3 * i + 2] = i % width == width - 1 ? '\n' : ',';
    }
    set_cell(text, 0, " 3");
    set_cell(text, 1, " 1");
    return text;
}

TEST(the_limits_are_allowed_and_no_more) {
    assert_int_equal(read_clean(filled(MAP_MAX_SIDE, 5, " 4", MAP_MAX_MONSTERS))->monster_count,
                     MAP_MAX_MONSTERS);
    assert_int_equal(read_clean(filled(2, MAP_MAX_SIDE, " 0", 0))->locked.height, MAP_MAX_SIDE);
    assert_refused(filled(MAP_MAX_SIDE, 5, " 4", MAP_MAX_MONSTERS + 1), 5, 8, "4096 monsters");
    assert_refused(filled(MAP_MAX_SIDE + 1, 1, " 0", 0), 1, 3 * MAP_MAX_SIDE + 2, "1024 cells");
    assert_refused(filled(2, MAP_MAX_SIDE + 1, " 0", 0), MAP_MAX_SIDE + 1, 1, "1024 rows");

    size_t size = MAP_MAX_MEGABYTES * FILE_MEGABYTE + 1;
    const char *path = test_file(arena_alloc(&test_arena, size, 1), size);
    Error error = {0};
    assert_false(dungeon_world_load(&(DungeonWorld){0}, &test_arena, OWN_DATA, path, &(Problems){0},
                                    &error));
    assert_mentions(error.text, "16 MB");
}

TEST(a_large_map_full_of_keys_is_checked) {
    assert_near(read_clean(filled(400, 400, "20", 400 * 400))->route, 1, 0);
}

TEST(a_map_with_too_many_keys_beyond_gates_is_refused_and_says_so) {
    enum { WIDTH = MAP_MAX_SIDE, HEIGHT = 64 };
    // A key after each of many gates, and then a fork to two coins with no way between them.
    char *text = filled(WIDTH, HEIGHT, "10", WIDTH * HEIGHT);
    for (int x = 1; x < WIDTH; x++) {
        set_cell(text, x, x % 2 ? "26" : "20");
    }
    set_cell(text, WIDTH - 1, " 1");
    set_cell(text, WIDTH, "27");
    set_cell(text, 2 * WIDTH, " 1");
    assert_mentions(read_map(text)->problems.items[0].message, "too many keys");
}
