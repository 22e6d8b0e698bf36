// The dungeon's bots, and the twelve levels as they find them.
#include "engine/maze/generate.h"
#include "engine/maze/regions.h"
#include "support/dungeon_kit.h"

#include <limits.h>
#include <string.h>

static float seconds_played(const Trial *trial) {
    return (float)trial->state->play_ticks * TICK_SECONDS;
}

static bool has_piece(const DungeonMap *map, Piece piece) {
    return memchr(map->pieces, (int)piece, (size_t)map->locked.width * (size_t)map->locked.height);
}

TEST(each_level_has_a_tip_a_short_title_and_no_problems) {
    const DungeonWorld *before = NULL;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        Path path = dungeon_level_path(OWN_DATA, number);
        DungeonWorld *world = ARENA_NEW(&test_arena, DungeonWorld, 1);
        Problems problems = {0};
        assert_true(
            dungeon_world_load(world, &test_arena, OWN_DATA, path.text, &problems, &(Error){0}));
        assert_int_equal(problems.count, 0);
        assert_between(strlen(world->map.title), 1, 18);
        assert_int_equal(test_read(path.text).data[0], '#');
        assert_between(world->map.helping_count, 3, MOST_HELPINGS);
        assert_int_equal(world->map.theme, (number - 1) / 4);
        assert_between(world->map.par, 60, 130);
        assert_true(!before || world->tuning.gem.time <= before->tuning.gem.time);
        before = world;
    }
}

TEST(the_levels_bring_in_every_temperament_and_device_in_turn) {
    static const struct {
        Piece piece;
        int number;
    } DEBUTS[] = {{PIECE_HUNTER, 1},     {PIECE_HUNTER + AMBUSHER, 2},
                  {PIECE_WARDEN, 3},     {PIECE_KEY, 3},
                  {PIECE_PAD, 4},        {PIECE_HUNTER + FLANKER, 4},
                  {PIECE_ICE, 5},        {PIECE_GATE, 6},
                  {PIECE_SPIKES, 7},     {PIECE_HEART, 7},
                  {PIECE_DOZER, 1},      {PIECE_HURDLE, 2},
                  {PIECE_BROOK, 3},      {PIECE_MILL, 6},
                  {PIECE_STEPS, 12},     {PIECE_SPRING, 12},
                  {PIECE_MOVING_WALL, 8}};
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        const DungeonMap *map = &trial_of_level(number, (Setup){0})->world.map;
        for (int i = 0; i < COUNT_OF(DEBUTS); i++) {
            if (number <= DEBUTS[i].number) {
                assert_int_equal(has_piece(map, DEBUTS[i].piece), number == DEBUTS[i].number);
            }
        }
    }
}

TEST(no_level_hides_a_coin_in_a_dead_end) {
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        const DungeonWorld *world = &trial_of_level(number, (Setup){0})->world;
        for (int i = 0; i < world->map.locked.width * world->map.locked.height; i++) {
            assert_false(world->dead_ends[i] && world->map.pieces[i] == PIECE_COIN);
        }
    }
}

TEST(no_level_has_a_point_of_no_return_or_ground_that_cannot_be_reached) {
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        const DungeonMap *map = &trial_of_level(number, (Setup){0})->world.map;
        Regions regions = regions_new(&test_arena, &map->locked);
        regions_find(&regions, &map->locked, map->start, map->locked.solid);
        assert_int_equal(regions.count, 1);
        regions_find(&regions, &map->unlocked, map->start, map->locked.solid);
        for (int i = 0; i < map->locked.width * map->locked.height; i++) {
            assert_int_equal(regions.numbers[i], !map->unlocked.solid[i]);
        }
    }
}

// A sample: docs/dungeon-revival.md has the full count.
TEST(the_expert_wins_the_levels_in_a_minute_or_two) {
    const int seeds = SANITIZED ? 1 : 4;
    int wins = 0;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        int wins_before = wins;
        float seconds = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            Trial *trial = trial_of_level(number, (Setup){(uint64_t)seed, DIFFICULTY_NORMAL});
            wins += trial_play(trial, SKILL_EXPERT, INT_MAX) == OUTCOME_WIN;
            seconds += seconds_played(trial) / (float)seeds;
        }
        assert_between(wins - wins_before, seeds - 1, seeds);
        assert_between(seconds, 50, 150);
    }
    assert_between(wins, 0.9 * seeds * LEVEL_COUNT, seeds * LEVEL_COUNT);
}

TEST(left_in_peace_the_expert_is_a_fifth_quicker_with_the_lasso) {
    float seconds[2] = {0};
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        for (int walks = 0; walks < 2; walks++) {
            Trial *trial = trial_of_level(number, (Setup){1, DIFFICULTY_NORMAL, true});
            DungeonBot bot;
            dungeon_bot_begin(&bot, &test_arena, &trial->world, trial->state, 0, SKILL_EXPERT);
            if (walks) {
                dungeon_bot_forgo_lasso(&bot);
            }
            assert_int_equal(dungeon_bot_play(&bot, trial->state, &trial->world, &trial->paths),
                             OUTCOME_WIN);
            seconds[walks] += seconds_played(trial);
        }
    }
    assert_between(seconds[0] / seconds[1], 0.4, 0.8);
}

// Plays a game to its end, and gives the share of its time that the last tenth of the coins took.
static float play_casually(Trial *trial) {
    DungeonBot bot;
    dungeon_bot_begin(&bot, &test_arena, &trial->world, trial->state, 0, SKILL_CASUAL);
    int ticks = 0;
    while (dungeon_bot_verdict(&bot, trial->state, &trial->world) == OUTCOME_PLAYING) {
        trial_step(trial, dungeon_bot_think(&bot, trial->state, &trial->world));
        ticks = 10 * trial->state->coins < 9 * trial->world.map.coin_count
                    ? trial->state->play_ticks
                    : ticks;
    }
    return 1 - (float)ticks / (float)trial->state->play_ticks;
}

// Those wins last a minute or two, have a dozen kills, and do not end in mopping up.
static int casual_wins(int number, int seeds) {
    const int enough = 4; // for their means to be judged
    int wins = 0;
    float seconds = 0;
    float tails = 0;
    int kills = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Trial *trial = trial_of_level(number, (Setup){(uint64_t)seed, DIFFICULTY_NORMAL});
        float tail = play_casually(trial);
        if (trial->state->phase == DUNGEON_WON) {
            wins++;
            seconds += seconds_played(trial);
            tails += tail;
            kills += trial->state->kills;
        }
    }
    if (wins >= enough) {
        assert_between(seconds / (float)wins, 60, 120);
        assert_between(tails / (float)wins, 0, 0.15);
        assert_between(kills, 12 * wins, INT_MAX);
    }
    return wins;
}

// The rates are those of docs/dungeon-revival.md. Each level, and the sum of them all, must be
// within three standard errors, or else within one game.
TEST(the_casual_bot_wins_each_level_about_as_often_as_is_documented) {
    static const double RATES[LEVEL_COUNT] = {1,    1,    1,   0.95, 0.93, 0.9,
                                              0.87, 0.77, 0.7, 0.77, 0.6,  0.53};
    const int seeds = SANITIZED ? 2 : test_seeds(10);
    double surplus = 0;
    double variance = 0;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        int wins = casual_wins(i + 1, seeds);
        double own_variance = seeds * RATES[i] * (1 - RATES[i]);
        assert_near(wins, seeds * RATES[i], fmax(3 * sqrt(own_variance), 1));
        surplus += wins - seeds * RATES[i];
        variance += own_variance;
    }
    assert_near(surplus, 0, 3 * sqrt(variance));
}

TEST(the_casual_bot_uses_keys_and_turns_no_faster_than_a_player) {
    Trial *trial = trial_of_level(5, (Setup){1, DIFFICULTY_NORMAL});
    DungeonBot bot;
    dungeon_bot_begin(&bot, &test_arena, &trial->world, trial->state, 0, SKILL_CASUAL);
    for (int tick = 0; tick < 2000; tick++) {
        Input input = dungeon_bot_think(&bot, trial->state, &trial->world);
        float turn = angle_wrap(input_angle(input.yaw) - trial->state->heroes[0].body.yaw);
        assert_near(turn, 0, 360 * DEGREES * TICK_SECONDS + 1e-3f);
        assert_true(input.forward % 127 == 0 && input.right % 127 == 0);
        trial_step(trial, input);
    }
    assert_true(trial->state->coins > 20);
}

// The ticks before a bot plays differently for a monster that appears `cells` ahead of it.
static int ticks_to_react(Skill skill, int cells) {
    enum { APPEARS = 10, WATCHED = 45 };
    const char *ring = "monster.speed = 0\nP  .......................\n ######################## \n"
                       "            H             ";
    Trial *trials[2] = {trial_drawn(ring), trial_drawn(ring)};
    DungeonBot runners[2];
    for (int i = 0; i < 2; i++) {
        dungeon_bot_begin(&runners[i], &test_arena, &trials[i]->world, trials[i]->state, 0, skill);
    }
    for (int tick = -APPEARS; tick < WATCHED; tick++) {
        if (tick == 0) {
            trials[1]->state->monsters[0].body.feet = dungeon_centre((Cell){cells, 0});
        }
        for (int i = 0; i < 2; i++) {
            trial_step(trials[i],
                       dungeon_bot_think(&runners[i], trials[i]->state, &trials[i]->world));
        }
        if (flat_distance(trials[0]->state->heroes[0].body.feet,
                          trials[1]->state->heroes[0].body.feet) > 0) {
            return tick;
        }
    }
    return WATCHED;
}

TEST(the_casual_bot_reacts_a_quarter_of_a_second_late) {
    assert_between(ticks_to_react(SKILL_EXPERT, 2), 0, CASUAL_DELAY_TICKS - 1);
    assert_between(ticks_to_react(SKILL_CASUAL, 2), CASUAL_DELAY_TICKS, 3 * CASUAL_DELAY_TICKS - 1);
}

TEST(the_casual_bot_knows_only_the_monsters_on_the_minimap) {
    Trial *trial = trial_drawn("P.     H H");
    DungeonBot bot;
    dungeon_bot_begin(&bot, &test_arena, &trial->world, trial->state, 0, SKILL_CASUAL);
    dungeon_bot_think(&bot, trial->state, &trial->world);
    assert_int_equal(bot.seen[trial->state->tick % COUNT_OF(bot.seen)].count, 1);
}

static void assert_god_wins(Text map, uint64_t seed) {
    Trial *trial = trial_of_text(map, (Setup){seed, DIFFICULTY_NORMAL, true});
    if (trial_play(trial, SKILL_EXPERT, INT_MAX) != OUTCOME_WIN) {
        fail_msg("the bot did not win this map:\n%.*s", map.length, map.start);
    }
}

TEST(in_god_mode_it_wins_every_level_and_generated_mazes) {
    for (int number = LEVEL_COUNT; number >= 1; number -= SANITIZED ? 5 : 1) {
        assert_god_wins(text_of_file(test_read(dungeon_level_path(OWN_DATA, number).text)), 1);
        Recipe recipe = generate_endless_recipe(4, number);
        assert_god_wins(generate_dungeon(&test_arena, recipe), 1);
    }
    assert_god_wins(generate_dungeon(&test_arena, (Recipe){1, 44, 30, 8}), 1);
}

TEST(in_god_mode_it_wins_any_jumble_of_devices_that_can_be_won) {
    static const char *const HEADERS[] = {"", "hero.ice_grip = 2", "hero.grip = 10",
                                          "hero.speed = 15\nhero.ice_speed = 15"};
    int played = 0;
    for (uint64_t seed = 0; seed < (SANITIZED ? 400 : 3000); seed++) {
        Text grid = trial_jumble(&(Random){seed});
        Path map = path_format("%s\n%.*s", HEADERS[seed % 4], grid.length, grid.start);
        if (dungeon_map_parse(&(DungeonMap){0}, &test_arena, grid, &(Problems){0})) {
            assert_god_wins(text_of(map.text), seed);
            played++;
        }
        arena_release(&test_arena);
    }
    assert_true(played > 200);
}

TEST(it_does_not_flee_through_a_gate_that_it_cannot_come_back_from) {
    Trial *trial = trial_drawn("normal.health = 12\n          <P  H.");
    assert_int_equal(trial_play(trial, SKILL_EXPERT, INT_MAX), OUTCOME_WIN);
}

TEST(it_wins_a_game_that_has_left_the_maps_own_winning_order) {
    // The check plans on the western key, and the player has gone through the eastern gate.
    Trial *trial = trial_drawn("k<P>k\nD###D\n .   ");
    trial_put_hero(trial, 3, 0);
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 600), OUTCOME_WIN);
}

TEST(it_takes_a_spring_up_a_slide_where_that_is_the_shorter_way) {
    Trial *trial = trial_drawn("            \n"
                               "  ///////// \n"
                               "P*/.      s \n"
                               "  ///////// \n"
                               "            ");
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 2 * TICKS_PER_SECOND), OUTCOME_WIN);
    assert_int_equal(trial->told[EVENT_SPRUNG], 1);
}

TEST(without_the_lasso_it_takes_the_coins_round_a_boss_and_does_him_no_harm) {
    Trial *trial = trial_of_level(LEVEL_COUNT + 1, (Setup){1, DIFFICULTY_NORMAL, true});
    DungeonBot bot;
    dungeon_bot_begin(&bot, &test_arena, &trial->world, trial->state, 0, SKILL_EXPERT);
    dungeon_bot_forgo_lasso(&bot);
    while (dungeon_seconds(trial->state) < 60) {
        trial_step(trial, dungeon_bot_think(&bot, trial->state, &trial->world));
    }
    assert_int_equal(trial->state->coins, trial->world.map.helpings[0].coins);
    assert_int_equal(trial->state->boss.hits, 0);
}

TEST(it_waits_for_spikes_to_fall) {
    Trial *trial = trial_drawn("P x x x x x x x x x.");
    assert_int_equal(trial_play(trial, SKILL_EXPERT, INT_MAX), OUTCOME_WIN);
    assert_int_equal(trial->state->hurts, 0);
}

TEST(it_keeps_ahead_of_monsters_in_a_maze_larger_than_it_can_survey) {
    Text map = generate_dungeon(&test_arena, (Recipe){3, 101, 101, 1, .is_plain = true});
    Trial *trial = trial_of_text(map, (Setup){1, DIFFICULTY_NORMAL});
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 60 * TICKS_PER_SECOND), OUTCOME_PLAYING);
    assert_between(trial->state->coins, 80, 220);
}

TEST(a_fresh_bot_takes_over_at_any_moment) {
    Random random = {6};
    for (int number = SANITIZED ? 8 : 3; number <= LEVEL_COUNT; number += SANITIZED ? 4 : 1) {
        Trial *trial = trial_of_level(number, (Setup){5, DIFFICULTY_EASY});
        Outcome outcome = OUTCOME_PLAYING;
        while (outcome == OUTCOME_PLAYING) {
            outcome = trial_play(trial, SKILL_EXPERT, 1 + random_below(&random, 600));
        }
        assert_int_equal(outcome, OUTCOME_WIN);
    }
}
