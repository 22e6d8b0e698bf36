// The hop, and what it clears.
#include "support/dungeon_kit.h"

// Runs east to a column, with a hop from `take_off` metres if that is positive. Gives the ticks.
static int dash(Trial *trial, float take_off, int column) {
    const Hero *hero = &trial->state->heroes[0];
    int ticks = 0;
    for (; dungeon_cell_at(hero->body.feet).x < column && ticks < 300; ticks++) {
        Input input = input_moving(v3(1, 0, 0), 0);
        bool hops = take_off > 0 && hero->body.feet.x >= take_off && trial->told[EVENT_HOP] == 0;
        input.buttons = hops ? BUTTON_JUMP : 0;
        trial_step(trial, input);
    }
    return ticks;
}

TEST(a_hurdle_or_a_brook_slows_him_unless_he_hops_it) {
    int clear = dash(trial_drawn("P      ."), 0, 6);
    for (int is_brook = 0; is_brook < 2; is_brook++) {
        const char *map = is_brook ? "P  ~   ." : "P  h   .";
        Trial *walked = trial_drawn(map);
        Trial *hopped = trial_drawn(map);
        assert_between(dash(walked, 0, 6) - clear, 25, 45);
        assert_int_equal(dash(hopped, 5.5f, 6), clear);
        assert_true(walked->told[is_brook ? EVENT_WADE : EVENT_TRIP] > 0);
        assert_int_equal(hopped->told[EVENT_WADE] + hopped->told[EVENT_TRIP], 0);
    }
}

TEST(a_monster_has_to_wade) {
    Trial *trial = trial_drawn("H~~~~ P.");
    trial_wait(trial, 1);
    float before = trial->state->monsters[0].body.feet.x;
    trial_wait(trial, 1);
    assert_near(trial->state->monsters[0].body.feet.x - before,
                trial->world.tuning.monster.speed * trial->world.tuning.hop.wading_share, 0.05);
}

TEST(it_clears_spikes_and_a_dozer_but_no_other_monster) {
    static const char *const MAPS[] = {"spikes.period = 60\nspikes.up_share = 0.6\nP  x   .",
                                       "dozer.speed_share = 0\nP  z   .",
                                       "monster.speed = 0\nP  H   ."};
    for (int i = 0; i < 2 * COUNT_OF(MAPS); i++) {
        Trial *trial = trial_drawn(MAPS[i / 2]);
        bool hops = i % 2;
        trial_wait(trial, 2);
        if (i / 2 == 1) {
            trial->state->monsters[0].mode = MONSTER_CHASE;
        }
        dash(trial, hops ? 5.5f : 0, 5);
        assert_int_equal(trial->state->hurts > 0, !hops || i / 2 == 2);
    }
}

TEST(no_wall_can_be_hopped) {
    for (int wall = PIECE_WALL; wall <= PIECE_LAST_WALL; wall++) {
        Trial *trial = trial_of_text(text_of(path_format("1 3 0 %d 0", wall).text), (Setup){0});
        trial_wait(trial, READY_SECONDS);
        assert_int_equal(dash(trial, 5, 3), 300);
        assert_int_equal(trial->told[EVENT_HOP], 1);
    }
}

TEST(he_must_touch_the_ground_between_hops) {
    Trial *trial = trial_drawn("P.");
    int grounded = 0;
    for (int tick = 0; tick < 600; tick++) {
        trial_step(trial, (Input){.buttons = BUTTON_JUMP});
        grounded += trial->state->heroes[0].hop_time == 0;
    }
    assert_between(grounded, 80, 130);
}

#define MILL_YARD "hero.knockback = 0\n   M     \n         \n     P  ."

TEST(four_sails_pass_in_each_turn_and_reach_only_so_far) {
    for (int column = 5; column <= 7; column += 2) {
        Trial *trial = trial_drawn(MILL_YARD);
        trial_put_hero(trial, column, 2);
        int passes = 0;
        for (int second = 0; second < (int)trial->world.tuning.mill.period; second += 3) {
            int before = trial->told[EVENT_SWEPT];
            trial_wait(trial, 3);
            passes += trial->told[EVENT_SWEPT] > before;
        }
        assert_int_equal(passes, column == 5 ? 4 : 0);
        assert_int_equal(trial->state->hurts, 0);
    }
}

TEST(a_sail_sweeps_him_aside_and_costs_him_his_thread) {
    Trial *trial = trial_drawn("   M     \n         \n    P   .");
    trial_walk(trial, 0, "e");
    while (trial->told[EVENT_SWEPT] == 0 && trial->state->play_ticks < 600) {
        trial_wait(trial, TICK_SECONDS);
    }
    assert_int_equal(trial->state->heroes[0].lasso.count, 0);
    assert_near(vec3_norm(trial->state->heroes[0].velocity), trial->world.tuning.hero.knockback,
                0.01);
}

TEST(a_sail_can_be_hopped_and_kills_a_monster) {
    Trial *trial = trial_drawn("monster.sight = 0\n" MILL_YARD "\n  H");
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        bool hops = sail_is_near(trial->state, &trial->world, &trial->state->heroes[0]);
        trial_step(trial, (Input){.buttons = hops ? BUTTON_JUMP : 0});
    }
    assert_true(trial->told[EVENT_HOP] > 0 && trial->told[EVENT_SWEPT] == 0);
    assert_int_equal(trial->state->monsters[0].mode, MONSTER_DEAD);
}

TEST(the_expert_hops_whatever_is_low) {
    Trial *trial = trial_drawn("P  h  ~  x  .");
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 600), OUTCOME_WIN);
    assert_int_equal(trial->told[EVENT_HOP], 3);
    assert_int_equal(trial->told[EVENT_WADE] + trial->told[EVENT_TRIP] + trial->told[EVENT_HURT],
                     0);
}
