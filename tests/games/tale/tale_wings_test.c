// The Overgrown wing and the Ossuary: each puzzle's solution works, and the ways round it do not.
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "support/tale_solving.h"

static Stage *labyrinth_at(float column, float row, int echoes) {
    Stage *stage = stage_in("labyrinth", "entrance", (Setup){1, DIFFICULTY_NORMAL});
    stage_put(stage, v3((column + 0.5f) * TEMPLE_CELL, 0, (row + 0.5f) * TEMPLE_CELL));
    stage->state->echoes_allowed = echoes;
    stage_step(stage);
    return stage;
}

// With the peepers behind him.
static Stage *on_the_bank(int echoes) {
    Stage *stage = labyrinth_at(2, 30, echoes);
    stage_clear_of(stage, ROLE_SENTRY);
    return stage;
}

// Having got past that many of the gleaner's three posts.
static Stage *in_the_ossuary(int passed, int echoes) {
    static const Vec2 CELLS[] = {{{27, 3}}, {{28, 5}}, {{36, 8}}};
    Stage *stage = labyrinth_at(CELLS[passed].x, CELLS[passed].y, echoes);
    stage_device_state(stage, "past_cage")->busy |= passed > 0;
    stage_wait(stage, 3.5f);
    return stage;
}

static bool is_on(const Stage *stage, const char *name) {
    return stage_device_state(stage, name)->on;
}

static bool was_visited(const Stage *stage, const char *zone) {
    return stage_device_state(stage, zone)->busy;
}

// Each solution is tried by a slow hand with one echo, and by the expert with two.
static float hand_with(int echoes) {
    return echoes == 1 ? SLOW_HAND : 0;
}

TEST(an_echo_opens_the_porters_eye) {
    for (int echoes = 1; echoes <= 2; echoes++) {
        Stage *stage = labyrinth_at(13, 37, echoes);
        assert_true(stage_solves(stage, "first_briar", hand_with(echoes), 20));
        assert_int_equal(stage->mark->last_harm, HARM_NONE);
    }
}

TEST(the_porter_cannot_be_shot_or_climbed_to_without_one) {
    Stage *stage = labyrinth_at(13, 37, 1);
    assert_true(stage_perform(stage, "shoot porter, face cell 13 37, wait 1, shoot porter, "
                                     "go cell 10.7 35, face porter, jump, shoot porter, wait 3"));
    assert_true(stage_actor(stage, "porter")->health == stage->world->tuning.peeper.health);
    assert_false(is_on(stage, "first_briar"));
}

TEST(echoes_clear_the_grove) {
    for (int echoes = 1; echoes <= 2; echoes++) {
        Stage *stage = labyrinth_at(13, 37, echoes);
        assert_true(stage_solves(stage, "second_briar", hand_with(echoes), 90));
        assert_int_equal(stage->state->deaths, 0);
    }
}

TEST(a_walking_echo_opens_the_leaves_one_after_another) {
    for (int echoes = 1; echoes <= 2; echoes++) {
        assert_true(stage_solves(on_the_bank(echoes), "overgrown_done", hand_with(echoes), 30));
    }
}

TEST(no_leap_crosses_the_pit_even_by_the_leaves_that_a_standing_echo_opens) {
    static const char *const WAYS[] = {
        "leap cell 9.5 30",
        "go cell 3 30, tie, go cell 5 31, pull, wait 7, go cell 2 30, leap cell 5 30, leap cell "
        "9.5 30",
        "go cell 3 30, tie, go cell 6 31, pull, wait 7, go cell 2 30, leap cell 6 30, leap cell "
        "9.5 30",
    };
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Stage *stage = on_the_bank(2);
        stage_perform(stage, WAYS[i]);
        assert_false(was_visited(stage, "far_bank"));
        assert_true(stage->mark->feet.y < 1.5f && stage->mark->feet.x > 24);
    }
}

static const char *const TO_THE_LEDGE = "until leaf_3, go leaf_3, wait 1, go cell 6 31.6, "
                                        "shoot ledge_urn_2 height 0.7, go cell 6 32.8, use stone_4";

TEST(the_overgrown_stone_needs_an_echo_that_stops_beneath_it) {
    for (int stops = 0; stops < 2; stops++) {
        Stage *stage = on_the_bank(1);
        assert_true(stage_perform(
            stage, stops
                       ? "go cell 3 30, tie, go cell 4 31 walking, go cell 6 32.1 walking, pull"
                       : "go cell 3 30, tie, go cell 4 30 walking, go cell 8.2 30 walking, pull"));
        stage_perform(stage, TO_THE_LEDGE);
        assert_int_equal(is_on(stage, "stone_4"), stops);
    }
}

TEST(each_false_trail_gets_mark_past_the_gleaner_unhurt) {
    static const char *const BEYOND[] = {"past_cage", "past_doorway", "ossuary_done"};
    for (int post = 0; post < COUNT_OF(BEYOND); post++) {
        for (int echoes = 1; echoes <= 2; echoes++) {
            Stage *stage = in_the_ossuary(post, echoes);
            assert_true(stage_solves(stage, BEYOND[post], hand_with(echoes), 45));
            assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
        }
    }
}

TEST(a_trail_that_keeps_to_the_far_wall_also_clears_the_doorway) {
    Stage *stage = in_the_ossuary(1, 1);
    assert_true(stage_perform(stage, "go cell 28 6, tie, go cell 31 5.8, go cell 31 5, "
                                     "go cell 35.5 5, pull, wait 8, go cell 31 8, go cell 33 8, "
                                     "go cell 35 8 crouching, go cell 36 8"));
    assert_true(was_visited(stage, "past_doorway"));
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

TEST(a_bot_takes_over_at_the_end_of_the_false_trail) {
    for (int ties = 0; ties < 2; ties++) {
        Stage *stage = in_the_ossuary(1, 1);
        assert_true(
            stage_perform(stage, ties ? "go cell 28 6, tie, go cell 30.3 6.5" : "go cell 28 6"));
        assert_true(stage_perform(stage, "go cell 31 5.8, go cell 31 5, go cell 36.2 4.95"));
        assert_true(stage_solves(stage, "past_doorway", 0, 90));
    }
}

TEST(the_cage_is_safe_and_a_shot_does_not_hold_its_door) {
    Stage *stage = in_the_ossuary(0, 1);
    stage_perform(stage,
                  "go cell 34.2 2.7, shoot caged, until cage_plate, go cell 28 3, go cell 28 5");
    assert_true(was_visited(stage, "in_ossuary") && !was_visited(stage, "past_cage"));
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

TEST(no_sprint_creep_or_shot_gets_past_the_doorway) {
    static const char *const WAYS[] = {
        "go cell 28 7, go cell 31 8.3, leap cell 33 8.3, go cell 36 8 crouching",
        "go cell 28 7, go cell 31 8 crouching, go cell 36 8 crouching",
        ("go cell 28 7, go cell 27 7 crouching, shoot squatter, wait 5.3, "
         "go cell 28 6.3 crouching, go cell 31 8, go cell 33 8, go cell 36 8 crouching"),
    };
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Stage *stage = in_the_ossuary(1, 2);
        stage_perform(stage, WAYS[i]);
        assert_false(was_visited(stage, "past_doorway"));
        assert_int_equal(stage->mark->last_harm, HARM_GLEANER);
    }
}

TEST(a_knot_tied_well_back_leaves_mark_on_the_wrong_side_in_the_last_passage) {
    Stage *stage = in_the_ossuary(2, 2);
    stage_perform(stage, "go cell 38 8, go cell 38 12 crouching, go cell 35 12, wait 2, go cell 37 "
                         "12, tie, go cell 34 12 walking, "
                         "pull, wait 4, go cell 30 12");
    assert_false(was_visited(stage, "in_crypt"));
    assert_int_equal(stage->mark->last_harm, HARM_GLEANER);
}

TEST(the_ossuarys_stone_lies_behind_urns_that_must_be_broken) {
    for (int shoots = 0; shoots < 2; shoots++) {
        Stage *stage = labyrinth_at(36, 5, 1);
        assert_true(stage_perform(stage, "go cell 36 4.5 crouching"));
        assert_true(!shoots || stage_perform(stage, "shoot crawl_urn_2 height 0.7"));
        stage_device_state(stage, "past_cage")->busy = true;
        stage_device_state(stage, "past_doorway")->busy = true;
        stage_perform(stage,
                      "go cell 36 3 crouching, go cell 36 1, go cell 34 1 crouching, use stone_6");
        assert_int_equal(is_on(stage, "stone_6"), shoots);
    }
}

TEST(a_slow_hand_fetches_both_stones) {
    assert_true(stage_solves(on_the_bank(1), "stone_4", SLOW_HAND, 30));
    assert_true(stage_solves(in_the_ossuary(2, 1), "stone_6", SLOW_HAND, 90));
}

TEST(an_echo_on_the_bank_shows_what_a_stare_does) {
    Stage *stage = on_the_bank(1);
    assert_true(stage_perform(stage, "tie, wait 0.2, pull, wait 1"));
    assert_true(is_on(stage, "seedling"));
}

// A bot begins, a hand at random carries on, the game is saved, and another bot finishes.
TEST(a_bot_takes_over_from_any_muddle_in_either_wing) {
    for (int seed = 0; seed < test_seeds(6); seed++) {
        Random random = {(uint64_t)seed};
        const char *lamp = seed % 2 ? "ossuary_done" : "overgrown_done";
        int echoes = 1 + seed / 2 % 2;
        Stage *stage = seed % 2 ? in_the_ossuary(0, echoes) : labyrinth_at(13, 37, echoes);
        stage_solves(stage, lamp, 0, random_between(&random, 1, 40));
        for (int ticks = random_below(&random, 6 * TICKS_PER_SECOND); ticks > 0; ticks--) {
            stage->input = stage_random_input(&random, stage->input);
            stage->input.command = COMMAND_NONE;
            stage_step(stage);
        }
        TaleState *copy = stage_reloaded(stage);
        state_settle(copy, stage->world);
        assert_true(state_hash(copy, stage->world) == state_hash(stage->state, stage->world));
        if (!stage_solves(stage, lamp, 0, 400)) {
            fail_msg("seed %d: stuck at %g %g after %d deaths", seed, (double)stage->mark->feet.x,
                     (double)stage->mark->feet.z, stage->state->deaths);
        }
    }
}
