// Links that carry a map or a seed, and saves and replays that are dropped on the window.
#include "engine/core/random.h"
#include "engine/maze/generate.h"
#include "games/dungeon/game.h"
#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/own_maps.h"
#include "shell/page/link.h"
#include "shell/scenarios.h"
#include "shell/screens/screens.h"
#include "support/testing.h"

#include <string.h>

static char text[HOST_LINK_SIZE];

static bool reads(const char *given) {
    return link_read(&(Link){0}, &test_arena, given);
}

static void assert_carried(Text map) {
    Link link;
    assert_true(link_write(text, (Link){map}));
    assert_true(link_read(&link, &test_arena, text));
    assert_int_equal(link.map.length, map.length);
    assert_memory_equal(link.map.start, map.start, (size_t)map.length);
}

TEST(a_link_carries_any_seed) {
    Link link;
    assert_true(link_write(text, (Link){.seed = UINT64_MAX}));
    assert_string_equal(text, "endless=18446744073709551615");
    assert_true(link_read(&link, &test_arena, text));
    assert_true(link.seed == UINT64_MAX && link.map.length == 0);
    assert_true(link_read(&link, &test_arena, "endless=42)."));
    assert_int_equal(link.seed, 42);
    assert_false(link.is_rush);
}

TEST(a_link_carries_a_rush) {
    Link link;
    assert_true(link_write(text, (Link){.seed = 20260131, .is_rush = true}));
    assert_string_equal(text, "rush=20260131");
    assert_true(link_read(&link, &test_arena, text));
    assert_true(link.is_rush && link.seed == 20260131 && link.map.length == 0);
    assert_false(reads("rush="));
    assert_false(reads("rush=12x"));
}

TEST(a_link_carries_a_map_of_any_length_and_the_largest_endless_maze) {
    static const char MAP[] = "title = Ζωή\n%%%%%\n%P..%\n%%%%%\n";
    for (int length = 1; length < (int)sizeof MAP; length++) {
        assert_carried((Text){MAP, length});
    }
    assert_carried(generate_dungeon(&test_arena, generate_endless_recipe(1, 99)));
}

TEST(a_map_that_does_not_fit_gets_no_link) {
    char *map = ARENA_NEW(&test_arena, char, LINK_LONGEST_MAP + 1);
    assert_carried((Text){map, LINK_LONGEST_MAP});
    assert_false(link_write(text, (Link){{map, LINK_LONGEST_MAP + 1}}));
    Random random = {1};
    for (int i = 0; i < HOST_LINK_SIZE; i++) {
        map[i] = (char)random_below(&random, 256);
    }
    assert_false(link_write(text, (Link){{map, HOST_LINK_SIZE}}));
}

TEST(a_link_that_is_not_one_is_refused) {
    static const char *const WRONG[] = {"",           "top",         "endless=",
                                        "endless=-1", "endless=12x", "endless=18446744073709551616",
                                        "map=",       "map=%00",     "map=AAAAAAAAAAAAAAAA"};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(reads(WRONG[i]));
    }
}

TEST(a_damaged_link_never_gives_another_map) {
    Text map = generate_dungeon(&test_arena, generate_endless_recipe(1, 1));
    assert_true(link_write(text, (Link){map}));
    int refused = 0;
    int length = (int)strlen(text);
    for (int i = 0; i < 2 * length; i++) {
        char damaged[HOST_LINK_SIZE];
        Link link;
        memcpy(damaged, text, sizeof damaged);
        damaged[i / 2] = (char)(i % 2 ? '\0' : 'A' + (damaged[i / 2] == 'A'));
        if (link_read(&link, &test_arena, damaged)) { // deflate's own checksum is not needed
            assert_int_equal(link.map.length, map.length);
            assert_memory_equal(link.map.start, map.start, (size_t)map.length);
        } else {
            refused++;
        }
    }
    assert_true(refused > length);
}

static void drop(App *app, const char *path) {
    assert_true(app_frame(app, &(Frame){0.1f, 64, 64, .dropped = {(const char *[]){path}, 1}}));
}

TEST(a_dropped_replay_is_shelved_once_and_shown_and_a_damaged_one_is_named) {
    Options options = options_defaults();
    options.width = options.height = 64;
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    Path path = path_format("%s/friend's", test_folder());
    Scenario scenario;
    assert_true(scenario_choose(&scenario, &test_arena, &DUNGEON, (LevelChoice){SCENARIO_LEVEL, 1},
                                app->error));
    Run *run = run_new(&test_arena, &scenario);
    run_begin(run, options.setup);
    run_step(run, (Input){0});
    assert_true(run_write(run, RUN_FILE_REPLAY, path.text, app->error));
    shell_go_to_menu(app->shell, NULL);
    drop(app, path.text);
    drop(app, path.text);
    assert_true(stack_has(app->stack, &SCREEN_VIEWER));
    assert_int_equal(shelf_list(app->profile->shelf, &test_arena, RUN_FILE_REPLAY, "dungeon").count,
                     1);

    const char *map = test_text_file("3,1\n");
    assert_true(
        app_frame(app, &(Frame){0.1f, 64, 64, .dropped = {(const char *[]){map, path.text}, 2}}));
    assert_true(stack_has(app->stack, &SCREEN_VIEWER));
    assert_int_equal(
        own_maps_list(&test_arena, shelf_maps_folder(app->profile->shelf).text, MAP_DUNGEON).count,
        1);

    path = path_format("%s/cut.replay", test_folder());
    assert_true(file_write(path.text, "CLEW", 4, app->error));
    drop(app, path.text);
    assert_true(notice_is_fault(app->notice) && strstr(notice_text(app->notice), "cut.replay"));
    assert_true(stack_has(app->stack, &SCREEN_VIEWER));
}
