// The shell knows a game only by its table.
#include "games/dungeon/game.h"
#include "games/tale/game.h"
#include "shell/app_loop.h"
#include "shell/games.h"
#include "shell/launch.h"
#include "shell/scenarios.h"
#include "support/testing.h"

static Options parse(const char *verb, const char *game, const char *flag, Error *error) {
    Options options;
    options_parse(&options, flag ? 4 : 3,
                  (char *[]){"clew", (char *)verb, (char *)game, (char *)flag, NULL}, error);
    return options;
}

static void press(App *app, Key key) {
    Frame frame = {TICK_SECONDS, 320, 180};
    assert_true(app_frame(app, &frame));
    frame.pressed[key] = frame.pressed_or_repeated[key] = true;
    assert_true(app_frame(app, &frame));
}

TEST(a_flag_applies_to_the_games_whose_tables_say_so) {
    static const char *const CASES[][3] = {
        {"--level=2", "dungeon", "tale"},      {"--endless", "dungeon", "tale"},
        {"--rush", "dungeon", "tale"},         {"--players=2", "dungeon", "tale"},
        {"--ending=mercy", "tale", "dungeon"}, {"--tactic=camp", "tale", "dungeon"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error = {0};
        parse("bot", CASES[i][1], CASES[i][0], &error);
        assert_string_equal(error.text, "");
        parse("bot", CASES[i][2], CASES[i][0], &error);
        assert_mentions(error.text, "does not apply to this game");
    }
}

TEST(every_kind_of_scenario_comes_back_from_a_file) {
    const char *map = test_text_file("%%%%%%%\n%P   .%\n%%%%%%%\n");
    const LevelChoice choices[] = {{SCENARIO_CAMPAIGN},        {SCENARIO_LEVEL, 3},
                                   {SCENARIO_LEVEL, 14},       {SCENARIO_ENDLESS, 4, 7},
                                   {SCENARIO_RUSH, .seed = 7}, {SCENARIO_OWN_MAP, .map = map}};
    Path path = path_format("%s/run.save", test_folder());
    for (int i = 0; i < COUNT_OF(choices); i++) {
        Error error = {0};
        Scenario *scenario = ARENA_NEW(&test_arena, Scenario, 1);
        assert_true(
            scenario_choose(scenario, &test_arena, i == 0 ? &TALE : &DUNGEON, choices[i], &error));
        Run *run = run_new(&test_arena, scenario);
        run_begin(run, (Setup){1});
        assert_true(run_write(run, RUN_FILE_SAVE, path.text, &error));
        const RunFile *file =
            scenario_open_file(&test_arena, path.text, RUN_FILE_SAVE, NULL, &error);
        assert_non_null(file);
        assert_int_equal(file->scenario.kind, choices[i].kind);
        assert_int_equal(file->scenario.number, choices[i].number);
    }
}

static Rules third_rules;

static Path choose_in_third(Scenario *scenario, Arena *arena, LevelChoice choice, Error *error) {
    Path name = DUNGEON.choose(scenario, arena, choice, error);
    scenario->rules = &third_rules;
    return name;
}

TEST(a_third_game_is_named_chosen_played_saved_and_loaded) {
    static Game third;
    third_rules = *DUNGEON.rules;
    third_rules.name = "third";
    third = DUNGEON;
    third.rules = &third_rules;
    third.choose = choose_in_third;
    games_add(&third);

    Error *error = ARENA_NEW(&test_arena, Error, 1);
    Options options = parse("play", "third", "--level=2", error);
    assert_ptr_equal(options.game, &third);
    App *app = app_open(&test_arena, &options, true, error);
    assert_non_null(app);
    shell_go_to_menu(app->shell, NULL);
    press(app, KEY_RIGHT);
    press(app, KEY_RIGHT);
    press(app, KEY_ENTER);
    assert_ptr_equal(app->shell->game, &third);

    launch_new(app->shell, options.choice);
    runs_save(app->runs, "third-test.save", "Test");
    shell_go_to_menu(app->shell, &third);
    launch_save(app->shell, "third-test.save");
    assert_ptr_equal(stack_top(app->stack), third.play);
    assert_ptr_equal(runs_world_view(app->runs)->game, &third);
    assert_int_equal(runs_current(app->runs)->scenario->number, 2);
}
