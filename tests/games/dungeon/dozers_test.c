// Dozers: asleep, in a line, and popped.
#include "support/dungeon_kit.h"

#define AVENUE                                                                                     \
    "   z z z z                \n"                                                                 \
    "P                   o    .\n"                                                                 \
    "                          "

static int count_in(const Trial *trial, MonsterMode mode) {
    int count = 0;
    for (int i = 0; i < trial->state->monster_count; i++) {
        count += trial->state->monsters[i].mode == mode;
    }
    return count;
}

TEST(they_sleep_through_a_hunt_and_in_plain_sight) {
    Trial *trial = trial_drawn("hunt.calm_time = 1\n" AVENUE);
    trial_wait(trial, 5);
    assert_int_equal(count_in(trial, MONSTER_IDLE), 4);
}

TEST(brushed_they_follow_in_the_order_of_their_waking_and_do_not_catch_a_runner) {
    Trial *trial = trial_drawn(AVENUE);
    trial_walk(trial, 0, "eeeeeeeeeeeeeeeeeee");
    assert_int_equal(trial->told[EVENT_WOKEN], 4);
    const Monster *line = trial->state->monsters;
    for (int i = 1; i < 4; i++) {
        assert_between(line[i - 1].body.feet.x - line[i].body.feet.x, 0.8, 1.6);
    }
    assert_int_equal(trial->state->hurts, 0);
    trial_wait(trial, 2);
    assert_int_equal(trial->state->hurts, 1);
}

TEST(with_a_gem_he_runs_down_the_line_and_each_scores_more) {
    Trial *trial = trial_drawn(AVENUE);
    trial_walk(trial, 0, "eeeeeeeeeeeeeeeeeeee");
    trial_run(trial, -1, 0, 3);
    assert_int_equal(trial->state->kills, 4);
    assert_int_equal(trial->state->score, 50 + 25 * (1 + 2 + 3 + 4));
}

TEST(a_loop_round_sleepers_pops_them_all) {
    Trial *trial = trial_drawn("P      .\n        \n  zzz   \n        \n        ");
    trial_walk(trial, 0, "eeeeeesssswwwwwwnnnn");
    assert_int_equal(trial->told[EVENT_WOKEN], 0);
    assert_int_equal(trial->state->kills, 3);
}

TEST(a_line_that_is_roped_is_tied_up_and_nods_off) {
    Trial *trial = trial_drawn("Pzz         \n      ##### \n            \n.###########");
    trial_walk(trial, 0, "eeeeeeeeeeesswwwwwwnn");
    assert_int_equal(count_in(trial, MONSTER_TIED), 2);
    trial_put_hero(trial, 0, 0);
    trial_wait(trial, trial->world.tuning.lasso.tied_time + 0.1f);
    assert_int_equal(count_in(trial, MONSTER_IDLE), 2);
    assert_int_equal(trial->state->hurts, 0);
}

TEST(a_line_closes_up_when_one_of_it_is_gone) {
    Trial *trial = trial_drawn(AVENUE);
    trial_walk(trial, 0, "eeeeeeeeeeee");
    trial->state->monsters[1].mode = MONSTER_DEAD;
    trial_walk(trial, 0, "eeeeeee");
    const Monster *line = trial->state->monsters;
    assert_between(line[0].body.feet.x - line[2].body.feet.x, 0.8, 1.6);
}
