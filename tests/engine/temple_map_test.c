// Reading temple maps as people write them, and saying where a bad one is wrong.
#include "engine/maze/temple_map.h"
#include "support/testing.h"

#include <string.h>

#define SMALL "-----\n-M *-\n- - -\n-T  X\n-----\n"

typedef struct {
    TempleMap map;
    Problems problems;
    bool read;
} Reading;

static Reading *read_map(const char *source) {
    Reading *reading = ARENA_NEW(&test_arena, Reading, 1);
    Text text = text_of_file((Bytes){(uint8_t *)source, strlen(source)});
    reading->read = temple_map_parse(&reading->map, &test_arena, text, &reading->problems);
    return reading;
}

static TempleMap *read_clean(const char *source) {
    Reading *reading = read_map(source);
    assert_string_equal(reading->problems.items[0].message, "");
    assert_true(reading->read);
    return &reading->map;
}

static void assert_refused(const char *source, int line, int column, const char *cause) {
    const Reading *reading = read_map(source);
    const Problem *problem = &reading->problems.items[0];
    assert_false(reading->read);
    assert_mentions(problem->message, cause);
    assert_int_equal(problem->severity, SEVERITY_ERROR);
    assert_int_equal(problem->line, line);
    assert_int_equal(problem->column, column);
}

TEST(every_symbol_becomes_its_tile) {
    const TempleMap *map = read_clean("-=X *TM!+?");
    for (Tile tile = TILE_WALL; tile <= TILE_JOURNAL_STONE; tile++) {
        Cell cell = {(int)tile, 0};
        assert_int_equal(temple_map_tile(map, cell), tile);
        assert_int_equal(grid_is_solid(&map->grid, cell), tile <= TILE_EXIT);
    }
    assert_true(cell_equals(map->critters[0], (Cell){4, 0}));
    assert_true(cell_equals(map->balm, (Cell){5, 0}));
    assert_true(cell_equals(map->start, (Cell){6, 0}));
    assert_true(cell_equals(map->doorstep, (Cell){3, 0}));
}

TEST(the_way_that_a_file_was_saved_changes_nothing) {
    static const char *const VARIANTS[] = {
        "-----\r\n-M *-\r\n- - -\r\n-T  X\r\n-----\r\n",
        "-----\r-M *-\r- - -\r-T  X\r-----",
        "\xEF\xBB\xBF" SMALL,
        "\n  \n" SMALL "\n \n\n",
        "-----\n-m *-\n- - -\n-t  x\n-----\n",
        "The Crypt\n" SMALL,
        "--- Crypt ---\n\n" SMALL,
        "# - - a comment - -\nauthor = Matt\nkind = Temple\n" SMALL,
    };
    const TempleMap *plain = read_clean(SMALL);
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        const TempleMap *map = read_clean(VARIANTS[i]);
        assert_int_equal(map->grid.width, 5);
        assert_int_equal(map->grid.height, 5);
        assert_memory_equal(map->tiles, plain->tiles, 25);
    }
}

TEST(the_header_gives_the_title_the_facing_and_tuning_numbers) {
    const TempleMap *map =
        read_clean("title = Caf\xC3\xA9\nfacing = West\ncritter.speed = 3\n" SMALL);
    assert_string_equal(map->title, "Caf\xC3\xA9");
    assert_int_equal(GRID_STEPS[map->facing].x, -1);
    assert_int_equal(map->numbers.count, 1);
    assert_int_equal(map->numbers.items[0].line, 3);
    assert_string_equal(read_clean("The Crypt\n" SMALL)->title, "The Crypt");
}

TEST(unless_told_mark_faces_down_the_longest_passage) {
    assert_int_equal(GRID_STEPS[read_clean("XT  M -")->facing].x, -1);
    assert_int_equal(GRID_STEPS[read_clean(" M\n- \n- \nXT")->facing].y, 1);
}

TEST(rows_may_be_ragged_and_whatever_is_beyond_them_is_wall) {
    const TempleMap *map = read_clean("--\n-M   *  \n- T\n-  X--\n-");
    assert_int_equal(map->grid.width, 8);
    assert_false(grid_is_solid(&map->grid, (Cell){7, 1}));
    assert_true(grid_is_solid(&map->grid, (Cell){4, 0}));
    assert_true(grid_is_solid(&map->grid, (Cell){3, 2}));
    assert_true(grid_is_solid(&map->grid, (Cell){8, 1}));
}

TEST(an_exit_may_stand_in_a_passage_and_the_nearest_to_the_balm_is_the_one_aimed_for) {
    const TempleMap *map = read_clean("X M  T X -");
    assert_true(cell_equals(map->doorstep, (Cell){6, 0}));
    assert_true(temple_map_can_reach(map, (Cell){1, 0}));
    assert_false(temple_map_can_reach(map, (Cell){8, 0}));
}

// One in a sealed cell, one that touches the floor only at a corner.
TEST(a_walled_in_critter_is_only_a_warning) {
    const Reading *reading = read_map("title = x\n-*----\n---MTX\n--*---\n");
    assert_true(reading->read);
    assert_int_equal(reading->map.critter_count, 2);
    assert_int_equal(reading->problems.count, 2);
    assert_int_equal(reading->problems.items[1].severity, SEVERITY_WARNING);
    assert_int_equal(reading->problems.items[1].line, 4);
    assert_int_equal(reading->problems.items[1].column, 3);
}

TEST(the_route_takes_diagonals_only_where_both_sides_are_free) {
    assert_near(read_clean("M  \n   \n  TX")->route, 2 * sqrt(2), 1e-6);
    assert_near(read_clean("M  \n - \n  TX")->route, 4, 1e-6);
}

TEST(a_bad_map_gets_its_line_column_and_cause) {
    assert_refused("-----\n-M\tTX\n-----", 2, 3, "tab");
    assert_refused("title = x\n-----\n-MqTX\n", 3, 3, "\"q\" is not a cell");
    assert_refused("-----\n-M\xC2\xA0TX\n", 2, 3, "U+00A0");
    assert_refused("-----\n-M\xE9TX\n", 2, 3, "UTF-8");
    assert_refused("--\xE2\x80\x94--\n-M TX\n", 1, 3, "is not a cell");
    assert_refused("#####\n#M TX\n#####\n", 2, 1, "\"-\"");
    assert_refused("-----\n#M TX\n", 2, 1, "\"-\"");
    assert_refused("-M-\n-MTX", 2, 2, "second start");
    assert_refused("-MTTX", 1, 4, "second Tiger Balm");
    assert_refused("\n- TX", 2, 1, "no start");
    assert_refused("-M X", 1, 1, "no Tiger Balm");
    assert_refused("-MT-", 1, 1, "no exit");
    assert_refused("XM-T", 1, 4, "Balm cannot be reached");
    assert_refused("MT-\n--X", 2, 3, "exit cannot be reached");
    assert_refused("facing = up\n" SMALL, 1, 1, "north");
    assert_refused("", 1, 1, "no grid");
    assert_refused("10,10,10\n10,3,1\n", 1, 1, "Dungeon Revival");
}

// Mark, the Balm and an exit, in a grid that is otherwise all `fill`.
static const char *large_map(int width, int height, char fill) {
    char *text = ARENA_NEW(&test_arena, char, (width + 1) * height + 1);
    for (int i = 0; i < (width + 1) * height; i++) {
        text[i] = i % (width + 1) == width ? '\n' : fill;
    }
    text[0] = 'X';
    text[1] = 'M';
    text[2] = 'T';
    return text;
}

TEST(the_limits_are_allowed_and_no_more) {
    assert_int_equal(read_clean(large_map(MAP_MAX_SIDE, MAP_MAX_SIDE, '!'))->grid.height,
                     MAP_MAX_SIDE);
    assert_refused(large_map(MAP_MAX_SIDE + 1, 2, '!'), 1, MAP_MAX_SIDE + 1, "1024");
    assert_refused(large_map(4, MAP_MAX_SIDE + 1, '!'), MAP_MAX_SIDE + 1, 1, "1024");
    assert_refused(large_map(100, 41, '*'), 41, 100, "4096");
}

TEST(the_shipped_labyrinth_has_no_problems) {
    const TempleMap *map = read_clean((char *)test_read(DATA_FOLDER "/tale/temple.txt").data);
    assert_true(map->route > 40);
}
