// Maps as people and their programs really write them: those in tests/cases, and their like.
#include "support/dungeon_kit.h"

#define CASES DATA_FOLDER "/../tests/cases/"
#define GRID "10,10,10,10,10\n10,3,0,1,10\n10,10,10,10,10\n"

typedef struct {
    DungeonWorld world;
    Problems problems;
} Reading;

static Reading *read_in(const Data *data, Text map) {
    Reading *reading = ARENA_NEW(&test_arena, Reading, 1);
    dungeon_world_parse(&reading->world, &test_arena, data, map, "map", &reading->problems,
                        &(Error){0});
    return reading;
}

static Reading *read_map(const char *map) {
    return read_in(OWN_DATA, text_of(map));
}

static Reading *read_case(const char *name) {
    return read_in(OWN_DATA, text_of_file(test_read(path_format(CASES "maps/%s", name).text)));
}

static const DungeonWorld *clean(const Reading *reading) {
    assert_string_equal(reading->problems.items[0].message, "");
    return &reading->world;
}

static void assert_only(const Reading *reading, Severity severity, int line, const char *cause) {
    assert_mentions(reading->problems.items[0].message, cause);
    assert_int_equal(reading->problems.items[0].severity, severity);
    assert_int_equal(reading->problems.items[0].line, line);
    assert_int_equal(reading->problems.count, 1);
}

TEST(a_setting_is_used_however_it_is_spelt) {
    static const char *const FILES[] = {"header-control.txt", "header-colon.txt",
                                        "header-space.txt", "header-two-cells.csv"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const DungeonWorld *world = clean(read_case(FILES[i]));
        assert_near(world->tuning.normal.health, 2, 0);
        assert_string_equal(world->map.title, "Cellar");
    }
    static const char *const SPEEDS[] = {"hero.speed = 7,5\n" GRID,
                                         "hero.speed = 7.5  # faster\n" GRID,
                                         "hero speed: 7.5\n" GRID,
                                         "Hero Speed = \"7.5\"\n" GRID,
                                         "hero.speed;7,5;;;\n" GRID,
                                         "hero.speed\t7.5\t\t\n" GRID,
                                         "\"hero.speed\",\"7,5\",\"\",\"\"\n" GRID,
                                         "\"hero.speed = 7,5\",,,\n" GRID,
                                         ",hero.speed,7.5,,\n" GRID};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        assert_near(clean(read_map(SPEEDS[i]))->tuning.hero.speed, 7.5, 0);
    }
    const DungeonMap *map =
        &clean(read_map("Par: 42,5\nFacing,West\nTheme: frost # cold\nKind: dungeon\n" GRID))->map;
    assert_true(map->par == 42.5f && map->facing == 3 && map->theme == THEME_FROST);
    assert_only(read_map("par = 1,200\n" GRID), SEVERITY_ERROR, 1, "thousands");
}

TEST(a_mods_tuning_takes_a_comment_and_a_decimal_comma) {
    static const char *const MODS[] = {CASES "mods/comment", CASES "mods/comma"};
    for (int i = 0; i < COUNT_OF(MODS); i++) {
        Data data = {{DATA_FOLDER, MODS[i]}, 2};
        assert_near(clean(read_in(&data, text_of(GRID)))->tuning.hero.speed, 7.5, 0);
    }
}

TEST(a_title_is_not_taken_for_a_setting) {
    static const char *const TITLES[] = {"Level 2: The Cellar", "Run, Bob", "St. Ives: a walk",
                                         "Room #3", "E = mc squared"};
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        assert_string_equal(clean(read_map(path_format("%s\n" GRID, TITLES[i]).text))->map.title,
                            TITLES[i]);
        assert_string_equal(
            clean(read_map(path_format("title = %s\n" GRID, TITLES[i]).text))->map.title,
            TITLES[i]);
    }
}

TEST(a_line_above_the_grid_that_is_not_used_is_reported) {
    assert_only(read_case("text-top.csv"), SEVERITY_WARNING, 1, "the row \"wall,wall,");
    assert_only(read_map("A,B,C,D,E\n" GRID), SEVERITY_WARNING, 1, "the row \"A,B,");
    assert_only(read_map("WWWWW\n%P..%\n"), SEVERITY_WARNING, 1, "the row \"WWWWW\"");
    assert_only(read_map("Cellar\nby Ann\n" GRID), SEVERITY_WARNING, 2, "\"by Ann\" is left out");
    assert_only(read_map("by Ann\ntitle = Cellar\n" GRID), SEVERITY_WARNING, 1, "is left out");
    assert_only(read_map("par = 9\n\nPar: 8\n" GRID), SEVERITY_WARNING, 1, "line 3 also gives Par");
    static const char *const NEAR_SETTINGS[] = {"normal.health 2", "normal.health: two",
                                                "Gem time: 3", "Facing: up", "par 30"};
    for (int i = 0; i < COUNT_OF(NEAR_SETTINGS); i++) {
        assert_only(read_map(path_format("%s\n" GRID, NEAR_SETTINGS[i]).text), SEVERITY_WARNING, 1,
                    "is taken for the title");
    }
}

TEST(words_lose_a_spreadsheets_commas_and_quotes) {
    const DungeonMap *map = &clean(read_case("spreadsheet-words.csv"))->map;
    assert_string_equal(map->tip, "Go east");
    assert_string_equal(map->title, "Run, Bob, \"run\"");
    map = &clean(read_map("\"# Go, \"\"east\"\"\";;\ntitle;\"A; \"\"B\"\"\";;\n" GRID))->map;
    assert_string_equal(map->tip, "Go, \"east\"");
    assert_string_equal(map->title, "A; \"B\"");
}

TEST(text_that_is_not_utf8_gets_its_line_and_is_an_error_if_it_would_be_shown) {
    assert_only(read_case("cp1252.csv"), SEVERITY_ERROR, 1, TEXT_NOT_UTF8);
    assert_only(read_map("\nCaf\xE9\n" GRID), SEVERITY_ERROR, 2, TEXT_NOT_UTF8);
    assert_only(read_map("# Tr\xE8s bien\n" GRID), SEVERITY_ERROR, 1, TEXT_NOT_UTF8);
    assert_only(read_map("# Go\n# tr\xE8s bien\n" GRID), SEVERITY_WARNING, 2, TEXT_NOT_UTF8);
    assert_only(read_map("author = No\xEBl\n" GRID), SEVERITY_WARNING, 1, TEXT_NOT_UTF8);
}

TEST(no_break_spaces_round_a_key_or_value_change_nothing) {
    const DungeonMap *map = &clean(read_map("#\u00A0Go\ntitle\u00A0=\u00A0Voil\u00E0\n" GRID))->map;
    assert_string_equal(map->tip, "Go");
    assert_string_equal(map->title, "Voil\u00E0");
}

TEST(a_stray_cell_after_every_row_gets_a_warning) {
    assert_only(read_map("3,1,\n10,10,\n"), SEVERITY_WARNING, 1, "last separator of each");
    assert_only(read_map("%P.% \n%%%% \n"), SEVERITY_WARNING, 1, "last space of each");
    clean(read_map("3,1,\n10,10,10\n"));
}

TEST(a_workbook_is_told_to_export_csv) {
    assert_only(read_in(OWN_DATA, (Text){"PK\3\4\24\0\6\0", 8}), SEVERITY_ERROR, 1, "as CSV");
    assert_only(read_map("\xD0\xCF\x11\xE0\xA1\xB1"), SEVERITY_ERROR, 1, "as CSV");
}

TEST(tileds_flips_turn_a_gate_and_nothing_else) {
    const DungeonMap *map = &clean(read_case("flipped.csv"))->map;
    assert_true(map->pieces[2] == PIECE_WALL && map->pieces[3] == PIECE_WALL);
    // By the top three bits: mirrored across, mirrored down, and mirrored in the diagonal. A
    // quarter turn clockwise is the first and the last of these.
    static const int FROM_NORTH[] = {0, 3, 2, 3, 0, 1, 2, 1};
    static const int FROM_EAST[] = {1, 2, 1, 0, 3, 2, 3, 0};
    for (uint32_t flips = 0; flips < 8; flips++) {
        Path text = path_format("3,1,10,%d,%u\n", (int32_t)(flips << 29 | 25), flips << 29 | 26);
        map = &clean(read_map(text.text))->map;
        assert_int_equal(map->pieces[3], PIECE_GATE + FROM_NORTH[flips]);
        assert_int_equal(map->pieces[4], PIECE_GATE + FROM_EAST[flips]);
    }
    assert_only(read_map("3,1,-2\n"), SEVERITY_ERROR, 1, "\"-2\" is not a cell");
    assert_only(read_map("3,1,4294967306\n"), SEVERITY_ERROR, 1, "is not a cell");
}

TEST(a_tunnel_is_told_that_the_edge_does_not_wrap_round) {
    const Problems *problems = &read_case("tunnel.lay")->problems;
    const Problem *last = &problems->items[problems->count - 1];
    assert_mentions(problems->items[0].message, "cannot be reached");
    assert_mentions(last->message, "do not wrap round");
    assert_true(last->line == 3 && last->column == 1);
}

static int gate_warnings(const char *drawing) {
    const Problems *problems = &read_in(OWN_DATA, trial_map(drawing))->problems;
    assert_false(problems->has_error);
    return problems->count;
}

TEST(a_gate_that_can_strand_the_player_gets_a_warning) {
    const Reading *trap = read_case("gate-trap.txt");
    assert_only(trap, SEVERITY_WARNING, 3, "add a way back");
    assert_int_equal(trap->problems.items[0].column, 8);
    assert_int_equal(gate_warnings(".P> > ."), 1);
    assert_int_equal(gate_warnings("kP> D."), 1);
    assert_int_equal(gate_warnings(".kPD>."), 1);
    assert_int_equal(gate_warnings("P.k>.>D."), 0);
    assert_int_equal(gate_warnings(".P>.\n ## \n <  "), 0);
    assert_int_equal(gate_warnings(".P>k\n ##D\n    "), 0);
}

TEST(no_shipped_level_has_a_warning) {
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        clean(
            read_in(OWN_DATA, text_of_file(test_read(dungeon_level_path(OWN_DATA, number).text))));
    }
}
