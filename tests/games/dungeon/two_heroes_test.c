// Two heroes in one maze, each moved by an input of his own.
#include "support/dungeon_kit.h"
#include "support/runs.h"

static const Setup PAIR = {1, DIFFICULTY_NORMAL, .players = 2};

// Holds each player's stick east (1) or west (-1), until an event of that kind, which it gives.
static Event run_until(Trial *trial, float first, float second, DungeonEvent kind) {
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        trial_step_players(trial, (Input[MAX_PLAYERS]){input_moving(v3(first, 0, 0), 0),
                                                       input_moving(v3(second, 0, 0), 0)});
        for (int i = 0; i < trial->events.count; i++) {
            if (trial->events.items[i].kind == (int)kind) {
                return trial->events.items[i];
            }
        }
    }
    fail_msg("event %d never came", kind);
    return (Event){0};
}

static Trial *pair_in(const char *drawing) {
    Trial *trial =
        trial_of_text(trial_map(path_format("hunt.calm_time = 100000\n%s", drawing).text), PAIR);
    assert_int_equal(run_until(trial, 0, 0, EVENT_GO).actor, ACTOR_NONE);
    return trial;
}

TEST(each_goes_his_own_way_and_they_win_together) {
    Trial *trial = pair_in(".    P .");
    assert_int_equal(run_until(trial, -1, 1, EVENT_COIN).actor, 1);
    assert_int_equal(run_until(trial, -1, 1, EVENT_COIN).actor, 0);
    assert_int_equal(trial->state->phase, DUNGEON_WON);
}

TEST(a_second_input_does_nothing_in_a_game_of_one) {
    Trial *trial = trial_drawn("P . .");
    for (int tick = 0; tick < 100; tick++) {
        trial_step_players(trial, (Input[MAX_PLAYERS]){{0}, input_moving(v3(1, 0, 0), 0)});
    }
    assert_int_equal(trial->state->coins, 0);
}

TEST(each_monster_goes_for_the_hero_that_it_sees) {
    Trial *trial = pair_in(".H          P           H.");
    assert_int_equal(run_until(trial, 1, -1, EVENT_SPOTTED).actor, DUNGEON_FIRST_MONSTER);
    assert_int_equal(run_until(trial, 1, -1, EVENT_SPOTTED).actor, DUNGEON_FIRST_MONSTER + 1);
    assert_int_equal(trial->state->monsters[0].target, 1);
    assert_int_equal(trial->state->monsters[1].target, 0);
    assert_int_equal(run_until(trial, 1, -1, EVENT_HURT).actor, 1);
    assert_true(trial->state->heroes[0].health == 5 && trial->state->heroes[1].health == 4);
}

TEST(a_monster_turns_to_the_other_hero_once_one_is_out_and_only_both_lose) {
    Trial *trial = pair_in("normal.health = 1\nP       H.");
    assert_int_equal(run_until(trial, 1, 0, EVENT_HURT).actor, 0);
    Vec3 fallen = trial->state->heroes[0].body.feet;
    assert_int_equal(trial->state->phase, DUNGEON_PLAYING);
    assert_int_equal(run_until(trial, 1, 1, EVENT_HURT).actor, 1);
    assert_int_equal(trial->state->monsters[0].target, 1);
    assert_at(trial->state->heroes[0].body.feet, fallen, 0);
    assert_int_equal(trial->state->phase, DUNGEON_LOST);
}

TEST(one_heros_gem_lets_the_other_kill) {
    Trial *trial = pair_in(". oP    H");
    assert_int_equal(run_until(trial, -1, 0, EVENT_GEM).actor, 0);
    assert_int_equal(run_until(trial, 0, 1, EVENT_KILL).actor, 1);
}

static void play_both(Run *run, int until) {
    const DungeonWorld *world = run->scenario->world;
    DungeonBot bots[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++) {
        dungeon_bot_begin(&bots[i], &test_arena, world, run->state, i,
                          i == 0 ? SKILL_EXPERT : SKILL_CASUAL);
    }
    while (run->tick < until && run_summary(run).outcome == OUTCOME_PLAYING) {
        run_step_players(run, (Input[MAX_PLAYERS]){dungeon_bot_think(&bots[0], run->state, world),
                                                   dungeon_bot_think(&bots[1], run->state, world)});
    }
}

TEST(a_run_of_two_is_saved_loaded_rewound_won_and_verified) {
    const Scenario *scenario = test_scenario(4, "");
    Run *run = test_run(scenario, PAIR);
    play_both(run, 2500);
    Run *loaded = test_decode(test_encode(run, RUN_FILE_SAVE), scenario, &(Error){0});
    assert_non_null(loaded);
    assert_int_equal(run_hash(loaded), run_hash(run));
    run_cut(loaded);
    run_rewind(loaded, 100);
    assert_int_equal(loaded->tick, 2400);
    play_both(loaded, 30000);
    assert_int_equal(run_summary(loaded).outcome, OUTCOME_WIN);

    Run *replay = test_decode(test_encode(loaded, RUN_FILE_REPLAY), scenario, &(Error){0});
    assert_true(run_seek(replay, 0));
    assert_int_equal(run_verify(replay), -1);
    assert_int_equal(run_hash(replay), run_hash(loaded));
}

TEST(the_track_shows_both_heroes_and_says_who_did_what) {
    Run *run = test_run(test_scenario(4, ""), PAIR);
    play_both(run, 2000);
    Run *traced = run_echo(&test_arena, run);
    int coins[MAX_PLAYERS] = {0};
    for (int tick = 0; tick <= 2000; tick += TRACK_TICKS) {
        assert_true(run_seek(run, tick));
        run_trace(traced, tick);
        for (int i = 0; i < MAX_PLAYERS; i++) {
            assert_at(((DungeonState *)traced->state)->heroes[i].body.feet,
                      ((DungeonState *)run->state)->heroes[i].body.feet, 0.02f);
            for (int k = 0; k < traced->events.count; k++) {
                coins[i] += traced->events.items[k].kind == EVENT_COIN &&
                            traced->events.items[k].actor == i;
            }
        }
    }
    assert_true(coins[0] > 0 && coins[1] > 0);
    assert_int_equal(coins[0] + coins[1], summary_stat(run_summary(run), "coins") -
                                              summary_stat(run_summary(run), "lassoed"));
}

TEST(a_bot_runs_a_loop_round_a_partner_who_is_out) {
    Trial *trial =
        pair_in("P                .\n#      ###########\n#      ###########\n#      ###########");
    Hero *fallen = &trial->state->heroes[1];
    fallen->health = 0;
    fallen->body.feet = dungeon_centre((Cell){4, 2});
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 30 * TICKS_PER_SECOND), OUTCOME_WIN);
    assert_int_equal(fallen->health, 1);
}
