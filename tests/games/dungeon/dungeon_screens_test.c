// Dungeon Revival's menus, and what they lead to.
#include "games/dungeon/screens/screens.h"
#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/games.h"
#include "shell/launch.h"
#include "support/testing.h"

#include <string.h>

static const char TRAP[] = "facing = east\nnormal.health = 1\n%%%%%%%%\n%P.  G.%\n%%%%%%%%\n";
// The spikes are always about to rise, and lie behind him.
static const char DETOUR[] =
    "facing = east\nspikes.period = 1.5\nspikes.up_share = 0.6\n29,0,3,0,0,1\n";

static struct {
    App *app;
    int count;
    struct {
        char text[64];
        Vec2 middle;
    } lines[256]; // of the last frame
} rig;

static void note_text(void *context, Text text, Vec2 middle) {
    (void)context;
    if (rig.count < COUNT_OF(rig.lines)) {
        text_store(rig.lines[rig.count].text, sizeof rig.lines[0].text, text);
        rig.lines[rig.count++].middle = middle;
    }
}

// Each frame is six ticks.
static void show(Frame frame) {
    frame.seconds = 0.1001f;
    frame.width = 128;
    frame.height = 72;
    rig.count = 0;
    assert_true(app_frame(rig.app, &frame));
}

static void hold(Key key, int frames) {
    Frame frame = {0};
    frame.held[key] = true;
    for (int i = 0; i < frames; i++) {
        show(frame);
    }
}

static void press_at(Key key, Vec2 pointer) {
    Frame frame = {.pointer = pointer, .pointer_moved = key == KEY_MOUSE_LEFT};
    frame.pressed[key] = frame.pressed_or_repeated[key] = frame.held[key] = true;
    show(frame);
}

static void press(Key key) {
    press_at(key, v2(0, 0));
}

// -1 if it is not on the screen.
static int line_of(const char *text) {
    int line = rig.count - 1;
    while (line >= 0 && strcmp(rig.lines[line].text, text) != 0) {
        line--;
    }
    return line;
}

static bool shows(const char *text) {
    hold(KEY_NONE, 1);
    return line_of(text) >= 0;
}

static void click(const char *text) {
    assert_true(shows(text));
    press_at(KEY_MOUSE_LEFT, rig.lines[line_of(text)].middle);
}

static const char *screen(void) {
    return stack_top(rig.app->stack)->name;
}

static const DungeonState *state(void) {
    return runs_current(rig.app->runs)->state;
}

static void open_menu(void) {
    Options options = options_defaults();
    options.width = 128;
    options.height = 72;
    options.quality = QUALITY_LOW;
    rig.app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    assert_non_null(rig.app);
    canvas_listen(rig.app->ui->canvas, note_text, NULL);
    shell_go_to_menu(rig.app->shell, &DUNGEON);
}

static void play_map(const char *map) {
    launch_new(rig.app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = test_text_file(map)});
}

static void hold_to_the_end(Key key) {
    for (int i = 0; i < 100 && strcmp(screen(), "play") == 0; i++) {
        hold(key, 1);
    }
    assert_string_equal(screen(), "result");
}

TEST(after_a_loss_enter_tries_again_within_a_second_and_no_name_is_asked) {
    open_menu();
    play_map(TRAP);
    hold_to_the_end(KEY_W);
    int tenths = 0;
    for (; strcmp(screen(), "result") == 0 && tenths < 20; tenths++) {
        press(KEY_ENTER);
    }
    assert_between(tenths, 4, 9); // not at once, while he is still hammering on the keys
    assert_string_equal(screen(), "play");
    assert_int_equal(state()->phase, DUNGEON_READY);
    assert_int_equal(rig.app->profile->scores.count, 1);

    hold_to_the_end(KEY_W);
    hold(KEY_NONE, 8);
    click("Scoreboard");
    assert_true(shows("Play again"));
    assert_false(shows("Your name"));
}

static int stars_after_rewinding(bool is_hurt_first) {
    play_map(DETOUR);
    hold(KEY_NONE, 22);
    for (int i = 0; i < 60 && is_hurt_first && state()->hurts == 0; i++) {
        hold(KEY_S, 1);
    }
    assert_int_equal(state()->hurts, is_hurt_first);
    hold(KEY_Q, 4);
    hold(KEY_NONE, 1);
    hold(KEY_Q, 20); // back past the tick in which the rules were told
    assert_int_equal(state()->hurts, 0);
    hold_to_the_end(KEY_W);
    assert_true(runs_new_score(rig.app->runs)->rewound);
    Run *run = runs_current(rig.app->runs);
    Run *replay = run_echo(&test_arena, run);
    assert_true(run_seek(replay, 0));
    assert_int_equal(run_verify(replay), -1);
    return runs_new_score(rig.app->runs)->stars;
}

TEST(a_hurt_that_was_rewound_still_costs_its_star_but_a_rewind_alone_does_not) {
    open_menu();
    assert_int_equal(stars_after_rewinding(false), 3);
    assert_int_equal(stars_after_rewinding(true), 2);
}

TEST(the_options_give_god_mode_and_a_seed_to_a_rush_for_two) {
    open_menu();
    click("Play");
    assert_false(shows("God mode") || shows("Seed"));
    click("One");
    click("Options");
    click("Off");
    click("Seed");
    show((Frame){.typed = "77"});
    click("Back");
    click("Rush");
    assert_string_equal(screen(), "play");
    assert_true(shows("Rush") && shows("3:00"));
    Setup setup = state()->setup;
    assert_true(setup.god && setup.seed == 77 && setup.players == 2);
    assert_int_equal(runs_current(rig.app->runs)->scenario->kind, SCENARIO_RUSH);
}

TEST(the_choice_of_two_players_and_a_seed_stays_with_this_game) {
    open_menu();
    Shell *shell = rig.app->shell;
    shell->players = 2;
    shell->has_seed = true;
    shell->seed = 77;
    shell_go_to_menu(shell, NULL);
    assert_true(runs_begin(shell->runs, games_named("tale"), (LevelChoice){0}, shell_setup(shell),
                           &(Error){0}));
    Setup setup = run_summary(runs_current(shell->runs)).setup;
    assert_true(setup_players(setup) == 1 && setup.seed != 77);
}

TEST(a_lost_rush_asks_for_a_name_and_is_played_again_in_the_same_maze) {
    open_menu();
    launch_new(rig.app->shell, (LevelChoice){SCENARIO_RUSH, .seed = 5});
    uint64_t world = runs_current(rig.app->runs)->scenario->world_hash;
    while (state()->phase != DUNGEON_LOST) {
        assert_int_not_equal(state()->phase, DUNGEON_WON);
        run_step(runs_current(rig.app->runs), (Input){0});
    }
    hold(KEY_NONE, 9);
    click("Scoreboard");
    assert_true(shows("Your name") && shows("Normal, seed 5"));
    press(KEY_ENTER);
    click("Play again");
    assert_true(runs_current(rig.app->runs)->scenario->world_hash == world);
    assert_int_equal(state()->setup.seed, 5);
}

TEST(stars_buy_hats_and_are_kept) {
    open_menu();
    Profile *profile = rig.app->profile;
    click("Play");
    click("Hats");
    click("Party");
    assert_near(profile->settings.comfort.hats[0], 0, 0);
    assert_true(scores_put(&profile->scores, &(Score){"dungeon-1", .won = 1, .stars = 3}, NULL,
                           &(Error){0}));
    click("Party");
    click("Frog");
    click("Player 1");
    click("Party");
    Settings kept;
    assert_true(settings_load(&kept, profile->settings_file.path.text, &(Error){0}));
    assert_near(kept.comfort.hats[0], 1, 0);
    assert_near(kept.comfort.hats[1], 1, 0);
    assert_int_equal(dungeon_all_stars(&profile->scores), 3);
}

TEST(under_the_overhead_camera_the_keys_are_the_directions_of_the_screen) {
    static const struct {
        Key key;
        Vec3 way;
    } KEYS[] = {{KEY_W, {{0, 0, -1}}},
                {KEY_D, {{1, 0, 0}}},
                {KEY_DOWN, {{0, 0, 1}}},
                {KEY_A, {{-1, 0, 0}}}};
    open_menu();
    rig.app->profile->settings.comfort.overhead = true;
    play_map("facing = east\n0,0,0,0,0\n0,0,0,0,0\n0,0,0,0,0\n0,3,0,0,0\n0,0,0,0,0\n0,0,0,0,1\n");
    hold(KEY_NONE, 21);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const Walker *body = &state()->heroes[0].body;
        Vec3 from = body->feet;
        hold(KEYS[i].key, 5);
        show((Frame){.motion = v2(300, 0)});
        hold(KEY_NONE, 1);
        assert_at(vec3_sub(body->feet, from), vec3_scale(KEYS[i].way, 2.85f), 0.2f);
        assert_at(direction_of(body->yaw, 0), KEYS[i].way, 0.01f);
    }
}
