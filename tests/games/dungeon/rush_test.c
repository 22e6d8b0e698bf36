// Rush: helpings without end, rising speed, and a clock that runs out.
#include "games/dungeon/game.h"
#include "games/dungeon/rules/dungeon.h"
#include "shell/scenarios.h"
#include "support/dungeon_kit.h"
#include "support/runs.h"

#include <time.h>

static Scenario *rush_of(uint64_t seed) {
    Scenario *scenario = ARENA_NEW(&test_arena, Scenario, 1);
    assert_true(scenario_choose(scenario, &test_arena, &DUNGEON,
                                (LevelChoice){SCENARIO_RUSH, .seed = seed}, &(Error){0}));
    return scenario;
}

TEST(its_helpings_come_round_until_the_time_is_up) {
    Trial *trial = trial_drawn("rush.time = 20\nb P . c");
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 30 * TICKS_PER_SECOND), OUTCOME_WIN);
    assert_int_equal(trial->state->play_ticks, 20 * TICKS_PER_SECOND);
    assert_between(trial->told[EVENT_HELPING], 8, 20);
    assert_int_equal(dungeon_carry(trial->state).coins, trial->told[EVENT_COIN]);
    assert_int_equal(trial->told[EVENT_HELPING], trial->told[EVENT_COIN]);
    assert_int_equal(trial->state->time_bonus, 0);
    assert_int_equal(dungeon_stars(trial->state, &trial->world), 0);
}

// Metres that he runs in a second, and that a hunter does.
static Vec2 strides(const char *header) {
    Trial *trial = trial_drawn(
        path_format("%s\nmonster.sight = 60\n.H                           P              .", header)
            .text);
    trial_run(trial, 1, 0, 2);
    Vec3 hero = trial->state->heroes[0].body.feet;
    Vec3 hunter = trial->state->monsters[0].body.feet;
    trial_run(trial, 1, 0, 0.5f);
    return v2(2 * flat_distance(hero, trial->state->heroes[0].body.feet),
              2 * flat_distance(hunter, trial->state->monsters[0].body.feet));
}

TEST(everyone_gets_faster) {
    Vec2 usual = strides("rush.time = 0");
    Vec2 halfway = strides("rush.time = 4.5\nrush.haste = 0.4");
    assert_between(usual.y, 4, 6);
    assert_near(halfway.x / usual.x, 1.2f, 0.01f);
    assert_near(halfway.y / usual.y, 1.2f, 0.01f);
}

TEST(the_seed_of_the_day_is_its_date_and_each_seed_has_its_own_maze) {
    time_t before = time(NULL);
    Path seed = path_format("%d", (int)scenario_seed_of_today());
    time_t after = time(NULL);
    char dates[32];
    size_t length = strftime(dates, sizeof dates, "%Y%m%d ", gmtime(&before));
    assert_true(strftime(dates + length, sizeof dates - length, "%Y%m%d", gmtime(&after)) > 0);
    assert_mentions(dates, seed.text);
    assert_true(rush_of(20260131)->world_hash == rush_of(20260131)->world_hash);
    assert_true(rush_of(20260131)->world_hash != rush_of(20260134)->world_hash);
}

TEST(it_lasts_three_minutes_is_saved_in_a_later_round_and_has_its_own_board) {
    const Scenario *scenario = rush_of(20260131);
    const DungeonWorld *world = scenario->world;
    Run *run = test_run(scenario, (Setup){20260131, DIFFICULTY_EASY});
    test_play(run, 170 * TICKS_PER_SECOND);
    assert_true(summary_stat(run_summary(run), "coins") > world->map.coin_count);
    Run *loaded = test_decode(test_encode(run, RUN_FILE_SAVE), scenario, &(Error){0});
    assert_non_null(loaded);
    assert_int_equal(run_hash(loaded), run_hash(run));
    run_cut(loaded);
    assert_int_equal(test_play(loaded, -1), OUTCOME_WIN);
    Score score = {0};
    assert_true(DUNGEON.boards.score(&score, loaded));
    assert_string_equal(score.board, "dungeon-rush");
    assert_int_equal(score.ticks, 180 * TICKS_PER_SECOND);
    assert_int_equal(score.coins, summary_stat(run_summary(loaded), "coins"));
}
