// The settings file and the scores file, as people leave them.
#include "engine/core/folder.h"
#include "engine/core/random.h"
#include "engine/store/scores.h"
#include "engine/store/settings_file.h"
#include "games/dungeon/game.h"
#include "shell/scenarios.h"
#include "support/testing.h"

#include <string.h>

static Settings load(const char *path, Error *error) {
    Settings settings;
    settings_load(&settings, path, error);
    return settings;
}

static Settings unusual(void) {
    Settings settings = {.volume = 35,
                         .sensitivity = 2.5f,
                         .invert_mouse = true,
                         .difficulty = DIFFICULTY_HARD,
                         .name = " \"Ælf\" # 玩家 ",
                         .bindings = DEFAULT_BINDINGS};
    bindings_set(&settings.bindings, ACTION_FORWARD, KEY_UP);
    bindings_set(&settings.bindings, ACTION_JUMP, KEY_MOUSE_RIGHT);
    bindings_set(&settings.bindings, ACTION_USE, KEY_Q);
    return settings;
}

static void assert_same(Settings found, Settings wanted) {
    assert_near(found.volume, wanted.volume, 0);
    assert_near(found.sensitivity, wanted.sensitivity, 0);
    assert_true(found.invert_mouse == wanted.invert_mouse && found.rewind == wanted.rewind &&
                found.ghost == wanted.ghost && found.difficulty == wanted.difficulty);
    assert_string_equal(found.name, wanted.name);
    assert_memory_equal(&found.bindings, &wanted.bindings, sizeof found.bindings);
}

static const char *saved(const Settings *settings, const char *old) {
    const char *path = test_text_file(old);
    SettingsFile file;
    settings_open(&file, path, &(Error){0});
    assert_true(settings_save(&file, settings, &(Error){0}));
    return path;
}

TEST(a_missing_or_empty_file_gives_the_defaults_without_complaint) {
    Error error = {0};
    assert_same(load("no such file", &error), settings_defaults());
    assert_same(load(test_text_file(""), &error), settings_defaults());
    assert_string_equal(error.text, "");
}

TEST(every_setting_comes_back) {
    Settings settings = unusual();
    assert_int_equal(settings.bindings.keys[ACTION_REWIND], KEY_E);
    assert_same(load(saved(&settings, ""), &(Error){0}), settings);
}

TEST(quotes_in_a_comment_stay_out_of_the_value) {
    Settings settings = unusual();
    assert_same(
        load(saved(&settings, "name = Ann # \"me\"\nkey.jump = \"B\" or so\n"), &(Error){0}),
        settings);
}

TEST(any_shuffle_of_any_keys_comes_back) {
    Random random = {8};
    for (int round = 0; round < 60; round++) {
        Settings settings = settings_defaults();
        for (int i = 0; i < 12; i++) {
            Key key = i % 2 ? DEFAULT_BINDINGS.keys[random_below(&random, ACTION_COUNT)]
                            : (Key)random_below(&random, KEY_COUNT);
            key = i % 3 ? key
                        : (Key)(KEY_PAD_SOUTH + random_below(&random, KEY_COUNT - KEY_PAD_SOUTH));
            if (i == 5) {
                settings.bindings.buttons[random_below(&random, ACTION_COUNT)] = KEY_NONE;
            } else if (key_can_be_bound(key) && platform_key_named(platform_key_name(key)) == key) {
                bindings_set(&settings.bindings, (Action)random_below(&random, ACTION_COUNT), key);
            }
        }
        assert_same(load(saved(&settings, ""), &(Error){0}), settings);
    }
}

TEST(a_file_typed_by_hand_means_what_it_says) {
    Error error = {0};
    Settings settings =
        load(test_text_file("\xEF\xBB\xBF  Volume=35 %  # quiet\r\n\r\nSENSITIVITY\t= 2,5\r\n"
                            "rewind = No\r\nkey.forward = \"r\"\r\nkey.reload = R"),
             &error);
    assert_string_equal(error.text, "");
    assert_near(settings.volume, 35, 0);
    assert_near(settings.sensitivity, 2.5f, 0);
    assert_false(settings.rewind);
    assert_int_equal(settings.bindings.keys[ACTION_FORWARD], KEY_R);
    assert_int_equal(settings.bindings.keys[ACTION_RELOAD], KEY_W);
}

TEST(a_pads_line_takes_only_a_pads_button) {
    Error error = {0};
    Settings settings =
        load(test_text_file("pad.fire = pad west\npad.jump = None\ntext_size = 900\n"
                            "key.map = Pad North\npad.map = M\npad.map = Pad Start"),
             &error);
    assert_mentions(error.text, ":4: key.map cannot be");
    Bindings wanted = DEFAULT_BINDINGS;
    wanted.buttons[ACTION_FIRE] = KEY_PAD_WEST;
    wanted.buttons[ACTION_USE] = KEY_PAD_RIGHT_TRIGGER;
    wanted.buttons[ACTION_JUMP] = KEY_NONE;
    assert_memory_equal(&settings.bindings, &wanted, sizeof wanted);
    assert_near(settings.comfort.text_size, 140, 0);
}

static void assert_no_clash(const Bindings *bindings) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        assert_true(key_can_be_bound(bindings->keys[action]));
        for (Action other = 0; other < action; other++) {
            assert_int_not_equal(bindings->keys[action], bindings->keys[other]);
            assert_true(bindings->buttons[action] != bindings->buttons[other] ||
                        bindings->buttons[action] == KEY_NONE);
        }
    }
}

TEST(a_released_file_that_jumps_with_the_right_button_keeps_it) {
    const char *text = (char *)test_read(DATA_FOLDER "/../tests/released/1/settings.txt").data;
    Settings settings = load(test_text_file(text), &(Error){0});
    assert_int_equal(settings.bindings.keys[ACTION_JUMP], KEY_MOUSE_RIGHT);
    assert_int_equal(settings.bindings.keys[ACTION_THREAD], KEY_SPACE);
    assert_no_clash(&settings.bindings);
    assert_same(load(saved(&settings, text), &(Error){0}), settings);
}

TEST(a_file_from_before_the_thread_keeps_its_keys_and_the_thread_gets_free_ones) {
    Settings settings = load(test_text_file("key.fire = Right Click\nkey.reload = Left Click\n"
                                            "key.use = F\nkey.crouch = E\npad.map = none\n"
                                            "pad.quick_save = Pad Right Shoulder\n"
                                            "pad.quick_load = Pad Right Stick\n"),
                             &(Error){0});
    const Bindings *found = &settings.bindings;
    assert_true(found->keys[ACTION_FIRE] == KEY_MOUSE_RIGHT && found->keys[ACTION_USE] == KEY_F &&
                found->keys[ACTION_RELOAD] == KEY_MOUSE_LEFT &&
                found->keys[ACTION_CROUCH] == KEY_E);
    assert_int_equal(found->buttons[ACTION_QUICK_SAVE], KEY_PAD_RIGHT_SHOULDER);
    assert_int_equal(found->buttons[ACTION_QUICK_LOAD], KEY_PAD_RIGHT_STICK);
    assert_int_equal(found->buttons[ACTION_MAP], KEY_NONE);
    assert_int_equal(found->buttons[ACTION_THREAD], KEY_PAD_LEFT_STICK);
    assert_int_equal(found->buttons[ACTION_TRADE], KEY_PAD_SELECT);
    assert_no_clash(found);
}

TEST(a_file_cut_off_anywhere_keeps_its_whole_lines) {
    Settings settings = unusual();
    Bytes file = test_read(saved(&settings, ""));
    size_t after_speed = (size_t)(strstr((char *)file.data, "invert_mouse") - (char *)file.data);
    for (size_t size = after_speed; size < file.size; size += 3) {
        Settings found = load(test_file(file.data, size), &(Error){0});
        assert_near(found.volume, 35, 0);
        assert_near(found.sensitivity, 2.5f, 0);
    }
}

TEST(a_bad_line_is_named_costs_only_itself_and_is_never_thrown_away) {
    const char *text =
        "# mine\nvolume = loud\nsensitivity = 99 # fast\nwhat is this\nshadows = on\n";
    Error error = {0};
    Settings settings = load(test_text_file(text), &error);
    assert_mentions(error.text, ":2: volume cannot be \"loud\"");
    assert_near(settings.volume, settings_defaults().volume, 0);
    assert_near(settings.sensitivity, GREATEST_SENSITIVITY, 0);
    const char *path = saved(&settings, text);
    assert_mentions(
        (char *)test_read(path).data,
        "# mine\n# volume = loud\nsensitivity = 4 # fast\n# what is this\nshadows = on\n");
    error = (Error){0};
    assert_same(load(path, &error), settings);
    assert_string_equal(error.text, "");
}

static Scores *open_scores(const char *path, Error *error) {
    Scores *scores = ARENA_NEW(&test_arena, Scores, 1);
    scores_load(scores, &test_arena, path, error);
    return scores;
}

TEST(a_score_comes_back_whole_whatever_its_name) {
    const char *path = test_text_file("");
    Score score = {"dungeon-3",
                   UINT64_MAX,
                   1700000000,
                   UINT64_MAX,
                   2,
                   1,
                   1,
                   1,
                   900,
                   80,
                   2,
                   5000,
                   3,
                   4,
                   6,
                   55,
                   "leave",
                   "dungeon-1.replay",
                   "name:玩家 %s won:0 #"};
    assert_true(scores_put(open_scores(path, &(Error){0}), &score, NULL, &(Error){0}));
    Scores *scores = open_scores(path, &(Error){0});
    assert_int_equal(scores->count, 1);
    assert_memory_equal(scores_at(scores, 0), &score, offsetof(Score, name) + sizeof score.name);
}

TEST(runs_rank_by_points_then_time_with_god_mode_and_old_worlds_last) {
    static const Score RUNS[] = {{"a", 7, .points = 50, .name = "third"},
                                 {"a", 6, .points = 999, .name = "sixth"},
                                 {"a", 7, .god = 1, .points = 999, .name = "fifth"},
                                 {"a", 7, .points = 80, .ticks = 9, .name = "second"},
                                 {"b", 7, .points = 5000, .name = "elsewhere"},
                                 {"a", 7, .points = 80, .ticks = 8, .name = "first"},
                                 {"a", 7, .rewound = 1, .points = 1, .name = "fourth"}};
    static const char *const ORDER[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
    Scores *scores = open_scores(test_text_file(""), &(Error){0});
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        scores_put(scores, &RUNS[i], NULL, &(Error){0});
    }
    for (int most = 1; most <= 7; most++) {
        const Score *best[7];
        assert_int_equal(scores_rank(scores, "a", 7, best, most), int_min(most, 6));
        for (int i = 0; i < int_min(most, 6); i++) {
            assert_string_equal(best[i]->name, ORDER[i]);
        }
    }
}

TEST(stars_are_the_best_of_any_won_run_in_any_version_of_the_level) {
    Scores *scores = open_scores(test_text_file("run = board:a world:1 won:1 stars:3 name:\n"
                                                "run = board:a world:2 won:1 stars:1 name:\n"
                                                "run = board:b world:2 won:0 name:\n"),
                                 &(Error){0});
    assert_int_equal(scores_stars(scores, "a"), 3);
    assert_int_equal(scores_stars(scores, "b"), 0);
}

TEST(damaged_and_later_lines_survive_and_so_do_another_windows_scores) {
    const char *text =
        "run = board:a points:5 medal:gold name:Ann\r\nrun = board:a replay:../x name:Eve\r\n"
        "trophy = 3\r\nrun = board:a poi";
    const char *path = test_text_file(text);
    Error error = {0};
    Scores *one = open_scores(path, &error);
    Scores *other = open_scores(path, &(Error){0});
    assert_mentions(error.text, ":2: this score is damaged");
    assert_int_equal(one->count, 1);
    Score nameless = {"a", .date = 1};
    scores_put(one, &nameless, NULL, &(Error){0});
    scores_put(other, &(Score){"a", .date = 2, .name = "Bo"}, NULL, &(Error){0});
    scores_put(one, &(Score){"a", .date = 1, .name = "Cy"}, &nameless, &(Error){0});
    assert_int_equal(open_scores(path, &(Error){0})->count, 3);
    const char *kept = (char *)test_read(path).data;
    assert_mentions(
        kept,
        "medal:gold name:Ann\nrun = board:a replay:../x name:Eve\ntrophy = 3\nrun = board:a poi\n");
    assert_mentions(kept, "name:Bo\n");
    assert_mentions(kept, "name:Cy\n");
}

TEST(scores_that_cannot_be_written_still_count) {
    Error error = {0};
    Scores *scores = open_scores("no such folder/scores.txt", &error);
    assert_false(scores_put(scores, &(Score){"a", .won = 1}, NULL, &error));
    assert_mentions(error.text, "cannot be written");
    scores_put(scores, &(Score){"b", .won = 1}, NULL, &error);
    assert_int_equal(scores_stars(scores, "a") + scores_stars(scores, "b"), 2);
}

TEST(a_players_map_keeps_its_scores_through_a_change_of_cells_or_of_title) {
    Scenario first = {DUNGEON.rules, text_of("title = Mine\n3,1"), SCENARIO_OWN_MAP,
                      .world_hash = 1};
    Scenario changed = first;
    Scenario renamed = first;
    changed.map = text_of("title = Mine\n3,1,1");
    changed.world_hash = 2;
    renamed.map = text_of("title = Ours\n3,1");
    Scores *scores = open_scores(path_format("%s/scores.txt", test_folder()).text, &(Error){0});
    Score score = {.world = 1, .won = true};
    scenario_name_board(score.board, &first);
    assert_true(scores_put(scores, &score, NULL, &(Error){0}));
    const Scenario *later[] = {&changed, &renamed};
    for (int i = 0; i < COUNT_OF(later); i++) {
        char board[BOARD_SIZE];
        const Score *best[2];
        scenario_name_board(board, later[i]);
        assert_int_equal(scores_rank(scores, board, later[i]->world_hash, best, 2), 1);
    }
}
