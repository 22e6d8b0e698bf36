// What the player is told as he plays.
#include "games/dungeon/view/coach.h"
#include "support/dungeon_kit.h"

#define YARD "\nP     \n      \n      \n      \n     ."

// Runs so many seconds on each side of a square, and gives what he was last told.
static const char *run_square(Trial *trial, float seconds) {
    Coach coach = {0};
    for (int tick = 0; tick < (int)(4.2f * seconds * TICKS_PER_SECOND); tick++) {
        Cell way = GRID_STEPS[(1 + (int)((float)tick * TICK_SECONDS / seconds)) % GRID_SIDES];
        trial_run(trial, (float)way.x, (float)way.y, TICK_SECONDS);
        coach_step(&coach, trial->state, &trial->world, &trial->events, false);
    }
    return coach_remark(&coach, trial->state);
}

TEST(a_lap_that_is_too_long_for_his_thread_is_explained) {
    Trial *trial = trial_drawn("lasso.length = 8" YARD);
    assert_string_equal(run_square(trial, 1.1f), "lesson.too_long");
    assert_int_equal(trial->told[EVENT_LOOP], 0);
}

TEST(one_that_closes_is_not) {
    Trial *trial = trial_drawn("lasso.length = 16" YARD);
    assert_null(run_square(trial, 1.1f));
    assert_int_equal(trial->told[EVENT_LOOP], 1);
}

TEST(only_a_new_player_is_told_what_a_hurt_costs) {
    for (int is_new = 0; is_new < 2; is_new++) {
        Trial *trial = trial_drawn(".P H");
        Coach coach = {0};
        while (trial->state->hurts == 0) {
            trial_wait(trial, TICK_SECONDS);
            coach_step(&coach, trial->state, &trial->world, &trial->events, is_new);
        }
        assert_int_equal(coach_remark(&coach, trial->state) != NULL, is_new);
    }
}
