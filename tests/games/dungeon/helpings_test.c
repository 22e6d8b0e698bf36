// Helpings of coins, and the last few that hop to him.
#include "games/dungeon/view/guide.h"
#include "support/dungeon_kit.h"

static Piece piece_at(const Trial *trial, int x, int y) {
    return dungeon_piece(trial->state, &trial->world, (Cell){x, y});
}

TEST(each_helping_is_laid_as_the_last_is_cleared) {
    Trial *trial = trial_drawn("cbP.:");
    assert_int_equal(trial->world.map.coin_count, 5);
    assert_true(piece_at(trial, 1, 0) == PIECE_FLOOR && piece_at(trial, 4, 0) == PIECE_COIN);
    trial_walk(trial, 0, "wweee");
    assert_true(trial->state->coins == 1 && trial->state->helping == 0);
    trial_walk(trial, 0, "e");
    assert_int_equal(trial->state->coins, 3);
    assert_true(piece_at(trial, 1, 0) == PIECE_COIN && piece_at(trial, 0, 0) == PIECE_FLOOR);
    trial_walk(trial, 0, "www");
    assert_int_equal(trial->state->phase, DUNGEON_PLAYING);
    trial_walk(trial, 0, "w");
    assert_int_equal(trial->state->phase, DUNGEON_WON);
    assert_int_equal(trial->told[EVENT_HELPING], 2);
}

TEST(a_helping_with_no_coins_is_passed_over) {
    Trial *trial = trial_drawn("Pc");
    assert_int_equal(trial->world.map.helping_count, 1);
    trial_walk(trial, 0, "e");
    assert_int_equal(trial->state->phase, DUNGEON_WON);
}

TEST(it_brings_back_gems_and_dozers_but_no_heart) {
    Trial *trial = trial_drawn("bPo+z   .");
    trial->state->heroes[0].health = 1;
    trial_walk(trial, 0, "eeeeee");
    trial_wait(trial, 20);
    assert_int_equal(trial->state->monsters[0].mode, MONSTER_DEAD);
    trial_walk(trial, 0, "e");
    assert_int_equal(trial->state->monsters[0].mode, MONSTER_IDLE);
    assert_true(piece_at(trial, 2, 0) == PIECE_GEM && piece_at(trial, 3, 0) == PIECE_FLOOR);
}

TEST(a_later_helping_that_cannot_be_reached_is_an_error) {
    assert_false(
        dungeon_map_parse(&(DungeonMap){0}, &test_arena, trial_map("P.#b"), &(Problems){0}));
}

TEST(a_helping_behind_a_gate_is_won_by_going_back_to_the_start) {
    Trial *trial = trial_drawn("Pb> .");
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 1200), OUTCOME_WIN);
    assert_int_equal(trial->told[EVENT_TELEPORT], 1);
}

#define NINE_COINS "P........."

TEST(the_last_tenth_hops_to_him_over_any_wall) {
    Trial *trial = trial_drawn(NINE_COINS "\n ######## \n.         ");
    trial_walk(trial, 0, "eeeeeeee");
    assert_int_equal(trial->state->stray_count, 0);
    trial_walk(trial, 0, "e");
    assert_int_equal(trial->state->stray_count, 1);
    assert_int_equal(piece_at(trial, 0, 2), PIECE_FLOOR);
    dungeon_state_settle(trial->state, &trial->world);
    assert_int_equal(trial->state->coins, 9);
    trial_wait(trial, 2.5f);
    assert_int_equal(trial->state->phase, DUNGEON_WON);
    assert_int_equal(trial->told[EVENT_COIN], 10);
}

TEST(a_coin_in_a_locked_room_does_not) {
    Trial *trial = trial_drawn(NINE_COINS " kD.");
    trial_walk(trial, 0, "eeeeeeeee");
    trial_wait(trial, 3);
    assert_int_equal(piece_at(trial, 13, 0), PIECE_COIN);
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 600), OUTCOME_WIN);
}

static Guide guide_in(Trial *trial) {
    Guide guide = {0};
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        trial_wait(trial, TICK_SECONDS);
        guide_step(&guide, trial->state, &trial->world, 0);
    }
    return guide;
}

TEST(the_guide_points_to_a_far_coin_or_else_to_the_key) {
    assert_near(guide_in(trial_drawn(".P")).presence, 0, 0);
    Guide guide = guide_in(trial_drawn(".       P b   ."));
    assert_true(guide.presence == 1 && fabsf(guide.yaw - PI / 2) < 0.01f);
    guide = guide_in(trial_drawn("k       PD."));
    assert_true(guide.presence == 1 && fabsf(guide.yaw + PI / 2) < 0.01f);
}
