// A hero whom a gate has cut off from a coin.
#include "support/dungeon_kit.h"

static const Input RETURN = {.command = DUNGEON_COMMAND_RETURN};

static bool is_stranded(Trial *trial) {
    return dungeon_is_stranded(trial->state, &trial->world, &trial->paths,
                               &trial->state->heroes[0]);
}

TEST(he_can_go_back_to_the_start_and_win_from_there) {
    Trial *trial = trial_drawn(".P>. ");
    assert_false(is_stranded(trial));
    trial_run(trial, 1, 0, 2);
    assert_true(is_stranded(trial));
    trial_step(trial, RETURN);
    assert_false(is_stranded(trial));
    trial_run(trial, -1, 0, 2);
    assert_int_equal(trial->state->phase, DUNGEON_WON);
}

TEST(one_who_has_left_nothing_behind_is_not_sent_back) {
    Trial *trial = trial_drawn(".P> \n###.");
    trial_run(trial, -1, 0, 1);
    trial_run(trial, 1, 0, 2);
    trial_step(trial, RETURN);
    assert_int_equal(dungeon_cell_at(trial->state->heroes[0].body.feet).x, 3);
}

TEST(a_key_left_behind_strands_him_too_and_the_bot_goes_back_for_it) {
    Trial *trial = trial_drawn("kP> D.");
    trial_run(trial, 1, 0, 2);
    assert_true(is_stranded(trial));
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 1000), OUTCOME_WIN);
}
