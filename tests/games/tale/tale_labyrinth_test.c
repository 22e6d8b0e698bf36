// The labyrinth's hall, cistern, forge and way out: each puzzle can be solved by a slow hand, none
// can be got round, and the bots take the wings in any order.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/actors/gleaner.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/explore.h"
#include "games/tale/rules/thread/thread.h"
#include "support/tale_solving.h"

#include <string.h>

#define DONE(...) ((const char *const[]){__VA_ARGS__, NULL})
#define FOUR_LAMPS "overgrown_done", "cistern_done", "ossuary_done", "forge_done"

static bool is_on(const Stage *stage, const char *name) {
    return stage_device_state(stage, name)->on;
}

static Stage *at_the_entrance(uint64_t seed) {
    return stage_in("labyrinth", NULL, (Setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL});
}

// In that cell, with nothing left to fight and those devices on.
static Stage *in_cell(int column, int row, const char *const *done) {
    Stage *stage = at_the_entrance(2);
    stage_clear_of(stage, ROLE_SENTRY);
    for (; done && *done; done++) {
        stage_device_state(stage, *done)->on = true;
    }
    stage->state->has_balm = is_on(stage, "balm");
    stage_device_state(stage, "heart")->busy = true;
    stage_put(stage, temple_centre((Cell){column, row}));
    stage_wait(stage, 0.1f);
    return stage;
}

static Stage *with_the_balm(int column, int row) {
    return in_cell(column, row, DONE(FOUR_LAMPS, "balm", "second_spool"));
}

// The steps may fail; what matters is where he has never been.
static void assert_keeps_out(Stage *stage, const char *steps, const char *zone) {
    stage_perform(stage, steps);
    stage_wait(stage, 1);
    assert_false(stage_device_state(stage, zone)->busy);
}

TEST(each_lamp_opens_its_short_cut_and_raises_its_flight_once_he_is_back) {
    static const char *const WINGS[][3] = {{"overgrown_done", "overgrown_cut", "step_3"},
                                           {"cistern_done", "cistern_cut", "step_6"},
                                           {"ossuary_done", "ossuary_cut", "step_9"},
                                           {"forge_done", "forge_cut", "step_12"}};
    for (int lit = 0; lit < COUNT_OF(WINGS); lit++) {
        Stage *stage = in_cell(20, 29, DONE(WINGS[lit][0]));
        stage_wait(stage, 2);
        assert_false(stage_device_state(stage, WINGS[lit][2])->busy);
        assert_true(stage_perform(stage, "go cell 20 24, wait 5"));
        for (int wing = 0; wing < COUNT_OF(WINGS); wing++) {
            assert_int_equal(is_on(stage, WINGS[wing][1]), wing == lit);
            assert_int_equal(is_on(stage, WINGS[wing][2]), wing == lit);
        }
    }
}

TEST(the_balm_is_seen_from_the_halls_door_and_not_reached_with_any_flight_missing) {
    const char *const lamps[] = {FOUR_LAMPS};
    for (int missing = 0; missing < COUNT_OF(lamps); missing++) {
        Stage *stage = in_cell(20, 25, NULL);
        for (int i = 0; i < COUNT_OF(lamps); i++) {
            stage_device_state(stage, lamps[i])->on = i != missing;
        }
        Place place = state_place(stage->state, stage->world);
        Vec3 jewel = vec3_raised(stage_device(stage, "balm")->position, 1.5f);
        assert_true(place_line_is_clear(&place, mark_eye(stage->mark), jewel));
        stage_perform(stage, "wait 5, leap cell 20 18.5, use balm");
        assert_true(stage->mark->feet.y < 4);
        assert_false(stage->state->has_balm);
    }
}

TEST(with_four_lamps_he_climbs_to_the_balm_which_lets_him_trade_and_melts_the_temple) {
    Stage *stage = in_cell(20, 25, DONE(FOUR_LAMPS));
    assert_false(stage->state->can_trade || is_on(stage, "east_gate") || is_on(stage, "melting"));
    assert_true(stage_solves(stage, "east_gate", SLOW_HAND, 30));
    assert_true(stage->state->has_balm && stage->state->can_trade && is_on(stage, "melting"));
}

TEST(the_exit_holds_until_he_has_the_balm) {
    Stage *stage = in_cell(52, 22, DONE(FOUR_LAMPS));
    stage_perform(stage, "use exit_1");
    assert_string_equal(stage_level(stage)->name, "labyrinth");
    stage = with_the_balm(52, 22);
    stage_perform(stage, "use exit_1");
    assert_string_equal(stage_level(stage)->name, "ubin");
}

// Whether or not he has been to the forge.
static void assert_solved_with_one_echo_or_two(int column, int row, const char *name, float limit) {
    for (int echoes = 1; echoes <= MAX_ECHOES; echoes++) {
        Stage *stage = in_cell(column, row, echoes == 2 ? DONE("second_spool") : NULL);
        assert_true(stage_solves(stage, name, SLOW_HAND, limit));
        assert_int_equal(stage->counts[EVENT_PLUNGED] + stage->counts[EVENT_CAME_LOOSE], 0);
    }
}

TEST(an_echo_holds_the_locks_wheel_while_he_rides_the_float) {
    assert_solved_with_one_echo_or_two(3, 13, "on_ledge", 25);
}

TEST(the_float_sinks_before_he_can_run_to_it) {
    assert_keeps_out(in_cell(5, 10, NULL),
                     "use lock_wheel, until lock, go cell 5 12, go cell 2.6 12, leap cell 2 11, "
                     "leap cell 1 11",
                     "on_ledge");
    assert_keeps_out(in_cell(1, 13, NULL), "leap cell 1 11", "on_ledge");
}

TEST(an_echo_works_two_wheels_in_turn_to_take_him_across_the_nave) {
    assert_solved_with_one_echo_or_two(1, 6, "in_well", 40);
}

TEST(an_echo_at_each_wheel_for_good_leaves_him_short_of_the_landing) {
    assert_keeps_out(in_cell(3, 2, NULL),
                     "tie, wait 1, use ferry_wheel, pull, go cell 4 2, until ferry, go cell 10 2, "
                     "leap cell 10 6, go cell 10 7",
                     "in_well");
    assert_keeps_out(in_cell(3, 2, DONE("second_spool")),
                     "tie, use skiff_wheel, pull, tie, wait 1, use ferry_wheel, pull, go cell 4 2, "
                     "until ferry, leap cell 10 6, go cell 10 7",
                     "in_well");
}

TEST(an_old_echo_at_a_wheel_does_not_spoil_the_nave) {
    Stage *stage = in_cell(3, 2, DONE("second_spool"));
    assert_true(stage_perform(stage, "tie, use skiff_wheel, pull, until skiff"));
    assert_true(stage_solves(stage, "in_well", SLOW_HAND, 60));
}

TEST(an_echo_turns_the_drowned_wheel_while_he_crosses_the_rafts) {
    assert_solved_with_one_echo_or_two(10, 7, "cistern_done", 45);
}

TEST(the_wells_gate_is_not_reached_alone_whether_it_is_full_or_dry) {
    assert_keeps_out(in_cell(10, 8, NULL), "go cell 10 11, leap cell 13 12", "lamp_nook");
    assert_keeps_out(in_cell(10, 8, NULL),
                     "use drain, until well, go cell 13 8, go cell 13 10.6, use well_wheel, "
                     "until vault_door, go cell 10 11, leap cell 10 13",
                     "vault");
}

TEST(a_well_that_is_drained_again_after_its_lamp_does_not_strand_him) {
    Stage *stage = in_cell(12, 8, DONE(FOUR_LAMPS, "drain"));
    assert_true(stage_perform(stage, "until well, go cell 13 8, go cell 13 11"));
    assert_true(stage_solves(stage, "in_hall", 0, 40));
}

TEST(the_cisterns_stone_takes_a_raft_that_is_boarded_on_the_floor) {
    assert_true(stage_solves(in_cell(10, 7, NULL), "stone_5", SLOW_HAND, 50));
    Stage *stage = in_cell(10, 8, NULL);
    stage_perform(stage, "go cell 10.4 11, leap cell 7 11");
    assert_int_equal(stage->counts[EVENT_PLUNGED], 1);
}

TEST(the_second_spool_lies_beyond_hammers_that_can_be_passed_unhurt) {
    Stage *stage = in_cell(30, 39, NULL);
    assert_int_equal(stage->state->echoes_allowed, 1);
    assert_true(stage_solves(stage, "two_echoes", SLOW_HAND, 30));
    assert_int_equal(stage->state->echoes_allowed, 2);
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

TEST(two_echoes_stop_the_belt_and_raise_its_gate) {
    assert_true(stage_solves(in_cell(29, 37, DONE("second_spool")), "belt_passed", SLOW_HAND, 30));
}

TEST(one_echo_does_not_get_him_past_the_belt) {
    const char *const tries[] = {
        "tie use gate_wheel pull until belt_gate go cell 31 37 jump wait 0.1 leap cell 39 37",
        "tie, use brake, pull, until brake, leap cell 39 37",
        "tie, use brake, wait 4, use gate_wheel, pull, until brake, go cell 39 37",
    };
    for (int i = 0; i < COUNT_OF(tries); i++) {
        assert_keeps_out(in_cell(30, 37, NULL), tries[i], "past_gate");
    }
}

static Stage *by_the_furnace(int column, int row, const char *also) {
    return in_cell(column, row, DONE("second_spool", "belt_passed", also));
}

TEST(an_echo_draws_the_embers_fire_to_the_first_cresset) {
    assert_true(stage_solves(by_the_furnace(39, 34, NULL), "furnace_door", SLOW_HAND, 25));
}

TEST(the_cresset_is_not_lit_by_a_shot_nor_by_fire_that_he_stops_himself) {
    Stage *stage = by_the_furnace(39, 31, NULL);
    assert_true(stage_perform(stage, "shoot door_fire, shoot stoker"));
    stage_put(stage, temple_centre((Cell){35, 31}));
    stage_wait(stage, 5);
    assert_true(stage->counts[EVENT_MARK_HURT] >= 2);
    assert_false(is_on(stage, "door_fire"));
}

TEST(nor_is_it_lit_by_fire_that_he_draws_and_dodges) {
    Stage *stage = by_the_furnace(35, 31, NULL);
    stage_await(stage, EVENT_FIREBALL_THROWN, 4);
    assert_true(stage_perform(stage, "go cell 33.5 31 sprinting, wait 1.5"));
    assert_true(stage_device_state(stage, "door_fire")->busy);
    assert_false(is_on(stage, "door_fire"));
}

TEST(two_echoes_keep_the_great_hammer_going_while_he_rides_it) {
    assert_true(stage_solves(by_the_furnace(28, 31, "door_fire"), "forge_done", SLOW_HAND, 50));
}

TEST(the_great_hammer_needs_both_the_shutter_and_the_fire) {
    const char *const tries[] = {"tie, use shutter_wheel, pull, go cell 27 29, wait 12",
                                 "tie, go cell 32.5 31, pull, go cell 27 29, wait 12"};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Stage *stage = by_the_furnace(28, 31, "door_fire");
        assert_true(stage_perform(stage, tries[i]));
        assert_false(is_on(stage, "steam"));
        assert_keeps_out(stage, "leap cell 27 28", "lamp_loft");
    }
}

TEST(the_forges_stone_takes_an_echo_on_the_plate_and_a_ride) {
    assert_true(stage_solves(in_cell(37, 39, DONE("second_spool")), "stone_7", SLOW_HAND, 40));
    assert_keeps_out(in_cell(38, 40, DONE("second_spool")),
                     "go niche_plate, until pile_driver.down, go cell 37 41, until pile_driver, "
                     "go cell 35.5 41",
                     "in_niche");
}

TEST(he_trades_with_an_echo_at_the_far_gate) {
    Stage *stage = with_the_balm(28, 22);
    assert_true(stage_solves(stage, "beyond", SLOW_HAND, 30));
    assert_int_equal(stage->state->trades, 1);
}

TEST(the_far_gate_is_not_reached_by_sprinting_nor_held_by_an_echo) {
    assert_keeps_out(with_the_balm(27, 22), "go cell 40 22 sprinting", "beyond");
    assert_keeps_out(
        with_the_balm(29, 22),
        "tie, go first_seal, pull, wait 3, go cell 30.5 23, go cell 31.4 22, go cell 40 22",
        "beyond");
}

TEST(the_bridge_does_not_leave_him_waiting_at_the_gate_and_mends) {
    Stage *stage = with_the_balm(29, 22);
    assert_true(stage_perform(stage, "go cell 38 22"));
    stage_await(stage, EVENT_SCALDED, 10);
    stage_wait(stage, 3);
    assert_true(stage_perform(stage, "go cell 38 22"));
    assert_int_equal(stage->counts[EVENT_SCALDED], 1);
}

TEST(trading_back_over_the_bridge_does_not_strand_him) {
    Stage *stage = with_the_balm(28, 22);
    assert_true(stage_solves(stage, "beyond", 0, 30));
    assert_true(stage_perform(stage, "go cell 40 22, trade, go cell 29 22"));
    thread_clear(stage->state);
    assert_true(stage_solves(stage, "beyond", SLOW_HAND, 40));
}

TEST(his_echo_rides_the_lift_and_he_trades_with_it_at_the_top) {
    Stage *stage = with_the_balm(48, 22);
    assert_true(stage_solves(stage, "landing", SLOW_HAND, 30));
    assert_int_equal(stage->state->trades, 1);
}

TEST(the_lift_does_not_take_him_up_by_running_or_by_a_pull) {
    assert_keeps_out(with_the_balm(48, 22),
                     "go second_seal, wait 0.3, leap cell 50 22, wait 0.8, leap cell 51.4 22",
                     "landing");
    assert_keeps_out(with_the_balm(49, 22),
                     "go cell 50 22, tie, go second_seal, until lift, pull, leap cell 51.4 22",
                     "landing");
}

TEST(a_gleaner_does_not_pen_him_in_its_dead_end_for_ever_in_god_mode) {
    Stage *stage = in_cell(28, 5, NULL);
    stage->state->setup.god = true;
    assert_true(stage_perform(stage, "wait 3, go cell 28 6, tie, go cell 30.3 6.5 walking, "
                                     "go cell 31 5 walking, go cell 36.2 5 walking, wait 3, pull"));
    stage_put(stage, temple_centre((Cell){36, 5}));
    for (int tick = 0; stage_actor(stage, "squatter")->mode != GLEANER_SEIZE; tick++) {
        assert_true(tick < 10 * TICKS_PER_SECOND);
        stage_step(stage);
    }
    assert_true(stage_solves(stage, "past_doorway", 0, 60));
}

// Wherever the cell has a floor that he could be standing on.
static void take_over_in(Cell low, Cell high, const char *const *done, const char *name) {
    int columns = high.x - low.x + 1;
    int cells = columns * (high.y - low.y + 1);
    for (int i = 0; i < int_min(test_seeds(2), cells); i++) {
        int index = (i + 1) * 37 % cells;
        Cell cell = cell_add(low, (Cell){index % columns, index / columns});
        if (!grid_is_solid(&level_named(stage_campaign(), "labyrinth")->temple->map.grid, cell)) {
            Stage *stage = in_cell(cell.x, cell.y, done);
            mark_find_footing(stage->mark, stage->state, stage->world);
            if (!stage_solves(stage, name, 0, 150)) {
                fail_msg("from cell %d %d, the bot is stuck at %g %g", cell.x, cell.y,
                         (double)stage->mark->feet.x, (double)stage->mark->feet.z);
            }
        }
    }
}

TEST(a_bot_takes_over_in_any_cell) {
    take_over_in((Cell){1, 1}, (Cell){13, 13}, NULL, "cistern_done");
    take_over_in((Cell){27, 36}, (Cell){39, 41}, DONE("second_spool"), "forge_done");
    take_over_in((Cell){27, 27}, (Cell){39, 35}, DONE("second_spool", "belt_passed", "door_fire"),
                 "forge_done");
    take_over_in((Cell){26, 20}, (Cell){52, 24}, DONE(FOUR_LAMPS, "balm"), "landing");
    take_over_in((Cell){14, 1}, (Cell){25, 39}, DONE(FOUR_LAMPS), "balm");
    take_over_in((Cell){1, 14}, (Cell){13, 25}, DONE(FOUR_LAMPS), "balm");
}

// The first seed whose bot means to go to the forge after so many other wings.
static uint64_t seed_with_forge_at(int place) {
    for (uint64_t seed = 1; seed < 40; seed++) {
        Stage *stage = at_the_entrance(seed);
        stage_device_state(stage, "heart")->busy = true;
        for (int done = 0; done <= place; done++) {
            const Goal *goal = mind_begin(&(Bot){0}, stage->state, stage->world).goal;
            if (done == place && strcmp(goal->name, "find_forge") == 0) {
                return seed;
            }
            state_devices_to_change(stage->state)[goal->until.terms->source->index].on = true;
        }
    }
    fail_msg("no seed has the forge there");
    return 0;
}

// Gives the first letters of the wings, in the order that their lamps were lit.
static const char *order_of_play(uint64_t seed, bool is_casual) {
    const char *const lamps[] = {FOUR_LAMPS};
    char *order = ARENA_NEW(&test_arena, char, COUNT_OF(lamps) + 1);
    Stage *stage = at_the_entrance(seed);
    stage->state->setup.difficulty = is_casual ? DIFFICULTY_EASY : DIFFICULTY_HARD;
    const Level *labyrinth = stage_level(stage);
    Bot *bot = ARENA_NEW(&test_arena, Bot, 1);
    bot_begin(bot, &test_arena, stage->world, stage->state,
              (BotPlan){ENDING_LEAVE, .casual = is_casual});
    while (stage_level(stage) == labyrinth) {
        assert_true(stage->state->phase != PHASE_DEAD &&
                    stage->state->tick < 900 * TICKS_PER_SECOND);
        for (int i = 0; i < COUNT_OF(lamps) && stage->state->tick % 30 == 0; i++) {
            if (is_on(stage, lamps[i]) && !strchr(order, "GCOF"[i])) {
                order[strlen(order)] = "GCOF"[i];
            }
        }
        stage->input = bot_think(bot, stage->state, stage->world);
        stage_step(stage);
    }
    assert_true(labyrinth->actor_count <= 55 && stage->counts[EVENT_BEACON_CAUGHT] == 4);
    assert_true(is_casual || stage->state->trades >= 2);
    return order;
}

TEST(the_bots_take_the_wings_in_different_orders_with_the_forge_first_or_last) {
    const char *first = order_of_play(seed_with_forge_at(0), false);
    const char *last = order_of_play(seed_with_forge_at(3), false);
    assert_true(strlen(first) == 4 && first[0] == 'F');
    assert_true(strlen(last) == 4 && last[3] == 'F');
    assert_int_equal(strlen(order_of_play(seed_with_forge_at(1), true)), 4);
}

TEST(the_map_fills_in_with_what_he_has_seen_and_not_what_walls_hide) {
    Stage *stage = in_cell(20, 30, NULL);
    stage_wait(stage, 0.2f);
    const Level *level = stage_level(stage);
    assert_true(is_charted(stage->state, level, temple_centre((Cell){20, 27})));
    assert_false(is_charted(stage->state, level, temple_centre((Cell){22, 30})));
    assert_false(is_charted(stage->state, level, temple_centre((Cell){17, 24})));
    assert_true(stage_perform(stage, "go cell 20 24"));
    assert_true(is_charted(stage_reloaded(stage), level, temple_centre((Cell){17, 24})));
}
