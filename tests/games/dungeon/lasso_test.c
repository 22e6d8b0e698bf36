// What the lasso does in play.
#include "support/dungeon_kit.h"

#define BED                                                                                        \
    "P    #  \n"                                                                                   \
    " ... # .\n"                                                                                   \
    " ...    \n"                                                                                   \
    "        "
#define ROUND_THE_BED "eeeessswwwwnnn"

static const Lasso *thread_of(const Trial *trial) {
    return &trial->state->heroes[0].lasso;
}

TEST(a_loop_takes_the_coins_inside_it_as_it_closes) {
    Trial *trial = trial_drawn(BED);
    trial_walk(trial, 0, "eeeessswwwwnn");
    assert_int_equal(trial->state->coins, 0);
    trial_walk(trial, 0, "n");
    assert_int_equal(trial->state->coins, 6);
    assert_int_equal(trial->state->lassoed, 6);
    assert_int_equal(trial->state->score, 10 + 11 + 12 + 13 + 14 + 15);
    assert_int_equal(trial->told[EVENT_LOOP], 1);
    assert_int_equal(trial->told[EVENT_LASSOED], 6);
    assert_int_equal(thread_of(trial)->count, 1);
}

TEST(going_back_or_round_no_whole_cell_only_winds_the_thread_in) {
    Trial *trial = trial_drawn("P    \n    .");
    trial_walk(trial, 0, "eeeww");
    assert_int_equal(thread_of(trial)->count, 2);
    trial_walk(trial, 0, "eeswwn");
    assert_int_equal(thread_of(trial)->count, 2);
    assert_int_equal(trial->told[EVENT_LOOP], 0);
}

TEST(a_loop_can_be_as_long_as_the_thread_and_no_longer) {
    for (int length = 13; length <= 14; length++) {
        Trial *trial = trial_drawn(path_format("lasso.length = %d\n" BED, length).text);
        trial_walk(trial, 0, ROUND_THE_BED);
        assert_int_equal(trial->state->lassoed, length == 14 ? 6 : 0);
    }
}

TEST(a_figure_of_eight_takes_each_half_in_turn) {
    Trial *trial = trial_drawn("   #.\n .   \n     \n  P. \n     ");
    trial_walk(trial, 0, "nnnwwssee");
    assert_int_equal(trial->state->lassoed, 1);
    assert_int_equal(dungeon_piece(trial->state, &trial->world, (Cell){3, 3}), PIECE_COIN);
    trial_walk(trial, 0, "eesswwn");
    assert_int_equal(trial->state->lassoed, 2);
}

TEST(it_leaves_gems_keys_and_hearts_where_they_are) {
    Trial *trial = trial_drawn("P     \n ok+ .\n      ");
    trial->state->heroes[0].health = 1;
    trial_walk(trial, 0, "eeeesswwwwnn");
    assert_int_equal(trial->told[EVENT_LOOP], 1);
    assert_int_equal(trial->told[EVENT_GEM] + trial->told[EVENT_KEY] + trial->told[EVENT_HEART], 0);
}

TEST(a_locked_room_keeps_its_coins_until_the_doors_are_open) {
    Trial *trial = trial_drawn("kP     .\n  ###   \n  #.D   \n  ###   \n        ");
    trial_walk(trial, 0, "eeeesssswwwwnnnn");
    assert_int_equal(trial->told[EVENT_LOOP], 1);
    assert_int_equal(trial->state->coins, 0);
    trial_walk(trial, 0,
               "we"
               "eeeesssswwwwnnnn");
    assert_int_equal(trial->state->lassoed, 1);
}

TEST(a_hurt_drops_the_thread) {
    Trial *trial = trial_drawn("monster.speed = 0\nP     H.");
    trial_walk(trial, 0, "eeeee");
    assert_int_equal(thread_of(trial)->count, 6);
    while (trial->told[EVENT_HURT] == 0 && trial->state->play_ticks < 600) {
        trial_run(trial, 1, 0, TICK_SECONDS);
    }
    assert_int_equal(thread_of(trial)->count, 0);
}

TEST(a_monster_in_the_loop_is_tied_up_and_harmless_for_a_while) {
    Trial *trial = trial_drawn("monster.sight = 0\nP   \n H .\n    ");
    const Monster *monster = &trial->state->monsters[0];
    trial_walk(trial, 0, "eesswwnn");
    assert_int_equal(monster->mode, MONSTER_TIED);
    assert_int_equal(trial->told[EVENT_TIED], 1);
    trial_put_hero(trial, 1, 1);
    trial_wait(trial, trial->world.tuning.lasso.tied_time - 0.3f);
    assert_int_equal(trial->state->hurts, 0);
    assert_at(monster->body.feet, dungeon_centre((Cell){1, 1}), 0);
    trial_wait(trial, 0.4f);
    assert_int_equal(trial->told[EVENT_UNTIED], 1);
    assert_int_equal(trial->state->hurts, 1);
}

TEST(a_run_round_a_pillar_ties_up_the_monster_on_his_heels) {
    Trial *trial = trial_drawn("H P    \n#### # \n####   \n#####.#");
    trial_walk(trial, 0, "eeeesswwnn");
    assert_int_equal(trial->state->monsters[0].mode, MONSTER_TIED);
    assert_int_equal(trial->state->hurts, 0);
}

TEST(with_a_gem_a_loop_kills_and_each_kill_doubles) {
    Trial *trial = trial_drawn("monster.sight = 0\nPo   \n HA .\n     ");
    trial_walk(trial, 0, "eeesswwwnn");
    assert_int_equal(trial->state->kills, 2);
    assert_int_equal(trial->state->score, 50 + 200 + 400);
}

static Trial *pair_in(const char *drawing) {
    Trial *trial = trial_of_text(trial_map(drawing), (Setup){1, DIFFICULTY_NORMAL, .players = 2});
    trial_wait(trial, READY_SECONDS + 0.1f);
    return trial;
}

TEST(two_threads_join_in_a_loop_too_long_for_one) {
    Trial *trial = pair_in("lasso.length = 9\n" BED);
    trial_walk(trial, 0, "eeeesss");
    trial_walk(trial, 1, "ssseee");
    assert_int_equal(trial->state->coins, 0);
    trial_walk(trial, 1, "e");
    assert_int_equal(trial->state->lassoed, 6);
    assert_int_equal(thread_of(trial)->count, 1);
    assert_int_equal(trial->state->heroes[1].lasso.count, 1);
}

TEST(a_hero_who_is_out_is_freed_by_the_others_loop) {
    Trial *trial = pair_in("P   \n   .\n    ");
    trial_walk(trial, 1, "es");
    trial->state->heroes[1].health = trial->state->heroes[1].lasso.count = 0;
    trial_walk(trial, 0, "eesswwnn");
    assert_int_equal(trial->state->heroes[1].health, 1);
}

TEST(a_thread_that_no_walk_could_have_laid_is_dropped_on_loading) {
    Trial *trial = trial_drawn(BED);
    trial_walk(trial, 0, "eeee");
    trial->state->heroes[0].lasso.stitches[2].y += 5 * STITCH_STEPS;
    dungeon_state_settle(trial->state, &trial->world);
    assert_int_equal(thread_of(trial)->count, 0);
}

static const DungeonState *field_as_played(Skill skill, bool plans_loops) {
    Trial *trial = trial_drawn("P        \n ....... \n ....... \n ....... \n ....... \n"
                               " ....... \n ....... \n         ");
    DungeonBot bot;
    dungeon_bot_begin(&bot, &test_arena, &trial->world, trial->state, 0, skill);
    if (!plans_loops) {
        dungeon_bot_forgo_lasso(&bot);
    }
    assert_int_equal(dungeon_bot_play(&bot, trial->state, &trial->world, &trial->paths),
                     OUTCOME_WIN);
    return trial->state;
}

TEST(a_bot_runs_round_a_field_of_coins_unless_it_is_told_not_to) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const DungeonState *roping = field_as_played(skill, true);
        const DungeonState *walking = field_as_played(skill, false);
        assert_true(roping->lassoed >= 20 && walking->lassoed == 0);
        assert_true(roping->play_ticks < 0.8 * walking->play_ticks);
    }
}
