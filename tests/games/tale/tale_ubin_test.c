// The island's puzzles: each can be solved by a slow hand, and none can be got round.
#include "games/tale/rules/actors/prowler.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/story/goals.h"
#include "games/tale/rules/thread/thread.h"
#include "support/tale_solving.h"

static bool is_on(const Stage *stage, const char *name) {
    return stage_device_state(stage, name)->on;
}

static Stage *on_the_beach(void) {
    return stage_in("ubin", "beach", (Setup){.seed = 2, .difficulty = DIFFICULTY_NORMAL});
}

// With the cove behind him, the spool awake, and those fires alight.
static Stage *inland_at(float x, float z, const char *const *fires) {
    Stage *stage = on_the_beach();
    for (; fires && *fires; fires++) {
        stage_device_state(stage, *fires)->on = true;
    }
    stage_device_state(stage, "warned")->on = true;
    stage_actor(stage, "loner")->mode = MODE_DEAD;
    stage_put(stage, v3(x, 0, z));
    stage_wait(stage, 0.1f);
    return stage;
}

#define FIRES(...) ((const char *const[]){__VA_ARGS__, NULL})

static Stage *at_the_lake(void) {
    return inland_at(-72, 33, FIRES("ring"));
}

static Stage *on_the_terrace(void) {
    return inland_at(-85, -50, FIRES("ring", "west_bowl", "east_bowl"));
}

// Walks or jumps from each place that he has reached to its neighbours, a leap's height at a time,
// with every device as it now is. The places are half a metre apart, within 64 m of where he is.
enum { SURVEY_SIDE = 256 };

typedef struct {
    Vec3 corner;
    float heights[SURVEY_SIDE * SURVEY_SIDE]; // the greatest reached; 0 for none
} Survey;

static Vec3 surveyed_point(const Survey *survey, int index) {
    int row = index / SURVEY_SIDE;
    return vec3_add(survey->corner, v3(0.5f * (float)(index % SURVEY_SIDE), 0, 0.5f * (float)row));
}

static bool can_be_reached(const Stage *stage, bool (*is_out)(Vec3 feet)) {
    Survey *survey = ARENA_NEW(&test_arena, Survey, 1);
    int *pending = ARENA_NEW(&test_arena, int, COUNT_OF(survey->heights));
    Place place = state_place(stage->state, stage->world);
    Body body = mark_body(stage->mark);
    body.step += stage->world->tuning.mark.jump_height;
    body.height = 1.2f;
    survey->corner = v3(body.feet.x - SURVEY_SIDE / 4.0f, 0, body.feet.z - SURVEY_SIDE / 4.0f);
    int count = 1;
    pending[0] = (SURVEY_SIDE + 1) * SURVEY_SIDE / 2;
    survey->heights[pending[0]] = 10 + body.feet.y;
    while (count > 0) {
        int here = pending[--count];
        static const int STEPS[] = {1, -1, SURVEY_SIDE, -SURVEY_SIDE};
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            int next = here + STEPS[i];
            assert_in_range(next, 0, COUNT_OF(survey->heights) - 1);
            body.feet = vec3_raised(surveyed_point(survey, next), survey->heights[here] - 10);
            float floor = place_floor(&place, body).height;
            if (10 + floor <= survey->heights[next] || place_overlap(&place, NULL, body) > 0.2f) {
                continue;
            }
            if (is_out(body.feet)) {
                return true;
            }
            survey->heights[next] = 10 + floor;
            pending[count++] = next;
        }
    }
    return false;
}

static bool is_out_of_the_cove(Vec3 feet) {
    return feet.z < 87 || fabsf(feet.x) > 22;
}

TEST(a_slow_hand_raises_the_sea_gate_with_one_echo) {
    Stage *stage = on_the_beach();
    assert_int_equal(stage->state->echoes_allowed, 0);
    assert_true(stage_solves(stage, "past_gate", SLOW_HAND, 40));
    assert_int_equal(stage->state->echoes_made, 1);
}

TEST(the_cove_has_no_way_out_but_its_gate) {
    Stage *stage = on_the_beach();
    assert_false(can_be_reached(stage, is_out_of_the_cove));
    stage_device_state(stage, "sea_gate")->lift = stage_device(stage, "sea_gate")->travel;
    assert_true(can_be_reached(stage, is_out_of_the_cove));
}

TEST(the_sea_gate_is_down_before_he_can_sprint_to_it) {
    Stage *stage = on_the_beach();
    stage_put(stage, v3(0, 0, 100));
    assert_true(stage_perform(stage, "go -3.2 97.3 until sea_gate leap 0 90 sprinting"));
    assert_near(stage_device_state(stage, "sea_gate")->lift, 0, 0);
}

TEST(no_creature_can_be_lured_to_the_cove_plate) {
    Stage *stage = on_the_beach();
    assert_true(prowlers_shun(stage_level(stage), stage_device(stage, "cove_plate")->position));
    stage_put(stage, v3(0, 0, 89));
    for (int shot = 0; shot < 10; shot++) {
        stage_shoot(stage, v3(0, 7, 60));
        stage_wait(stage, 1);
    }
    assert_false(actor_is_fighting(stage_actor(stage, "loner")));
    assert_false(is_on(stage, "trodden"));
}

TEST(loading_a_game_leaves_him_behind_the_gate_that_he_was_behind) {
    static const Vec3 PLACES[] = {{{1, 0, 95}}, {{16, 0, 48}}, {{-49, 0, 57}}};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Stage *stage = on_the_beach();
        stage_put(stage, PLACES[i]);
        TaleState *loaded = stage_reloaded(stage);
        state_settle(loaded, stage->world);
        assert_at(loaded->marks->feet, stage->mark->feet, 0);
    }
}

TEST(the_hints_lead_through_the_first_echo) {
    static const char *const LESSONS[][2] = {{"go cove_plate go 1 102", "lesson.spool"},
                                             {"tie", "lesson.tread"},
                                             {"go cove_plate", "lesson.pull"},
                                             {"pull", "lesson.echo"},
                                             {"until sea_gate", "lesson.through"}};
    Stage *stage = on_the_beach();
    stage_put(stage, v3(0, 0, 104));
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        assert_true(stage_perform(stage, LESSONS[i][0]));
        assert_string_equal(hint_now(stage->state, stage->world)->words.text, LESSONS[i][1]);
    }
}

TEST(he_is_told_when_his_echo_has_missed_the_plate) {
    Stage *stage = on_the_beach();
    stage_put(stage, v3(0, 0, 104));
    assert_true(stage_perform(stage, "go cove_plate go 1 102 tie go 0 97 pull wait 3"));
    assert_string_equal(hint_now(stage->state, stage->world)->words.text, "lesson.missed");
}

TEST(from_beyond_the_leash_he_can_watch_the_minotaur_go_for_his_echo) {
    Stage *stage = inland_at(20, 19, NULL);
    stage_device_state(stage, "warned")->on = false;
    stage_device_state(stage, "guardian")->on = true;
    assert_true(stage_perform(stage, "go 20 15 tie go 22 -5 shoot minotaur wait 2 pull wait 1"));
    assert_string_equal(goal_now(stage->state, stage->world)->objective.text, "objective.watch");
    stage_await(stage, EVENT_FIREBALL_THROWN, 8);
    assert_int_equal(stage_actor(stage, "minotaur")->target, MAX_PLAYERS);
}

TEST(the_shrine_opens_to_a_slow_hand_with_the_thread) {
    assert_true(stage_solves(inland_at(6, 50, NULL), "shrine_stone", SLOW_HAND, 30));
}

TEST(the_shrine_shuts_before_he_can_run_round) {
    Stage *stage = inland_at(30.5f, 48, NULL);
    assert_true(stage_perform(stage, "shoot shrine_mark"));
    assert_true(is_on(stage, "shrine_mark"));
    assert_true(stage_perform(stage, "go 30 43.2 go 13.5 42.6 go 12.6 47"));
    assert_near(stage_device_state(stage, "shrine_gate")->lift, 0, 0);
}

TEST(the_barrow_opens_to_a_slow_hand_with_one_echo) {
    Stage *stage = inland_at(-49, 46, FIRES("ring"));
    stage_device_state(stage, "shrine_stone")->on = true;
    assert_true(stage_solves(stage, "barrow_stone", SLOW_HAND, 30));
    assert_int_equal(stage->state->echoes_made, 1);
}

TEST(an_echo_on_one_plate_opens_half_of_the_barrow_and_he_can_leave_it) {
    Stage *stage = inland_at(-49, 50, NULL);
    assert_true(stage_perform(stage, "tie go outer_plate pull until outer_gate go -49 58"));
    assert_false(is_on(stage, "inner_gate"));
    assert_null(device_to_use(stage->mark, stage->state, stage->world));
    assert_true(stage_perform(stage, "tie wait 0.5 pull wait 2 go -49 50"));
}

TEST(the_ring_is_won_with_echoes) {
    Stage *stage = inland_at(-12, 38, NULL);
    assert_true(stage_solves(stage, "ring", SLOW_HAND, 150));
    assert_true(stage->state->echoes_made > 0);
}

// It hunts `target`, and Mark fires from 3 m off, so many degrees from its nose.
static bool frostmane_is_hurt(int target, float degrees) {
    Stage *stage = inland_at(-24, 44, NULL);
    Actor *beast = stage_actor(stage, "first_mane");
    stage->state->marks[MAX_PLAYERS] = *stage->mark;
    beast->mode = PROWLER_STALK;
    beast->target = target;
    beast->feet = level_ground(stage_level(stage), v3(-27, 0, 44));
    beast->yaw = PI / 2 + degrees * DEGREES;
    stage_shoot(stage, actor_aim_point(beast, stage->world));
    return beast->health < actor_full_health(beast, stage->world);
}

TEST(a_frostmane_bares_only_its_haunches_to_him_but_its_flanks_too_if_it_hunts_an_echo) {
    assert_false(frostmane_is_hurt(0, 0));
    assert_false(frostmane_is_hurt(0, 100));
    assert_true(frostmane_is_hurt(0, 170));
    assert_false(frostmane_is_hurt(MAX_PLAYERS, 0));
    assert_true(frostmane_is_hurt(MAX_PLAYERS, 100));
}

TEST(a_frostmane_that_is_as_near_an_echo_as_him_turns_to_it_and_stays_through_his_shot) {
    Stage *stage = inland_at(-22, 44, NULL);
    Actor *beast = stage_actor(stage, "first_mane");
    assert_true(stage_perform(stage, "tie go -21 42 go -27 42 pull until not mark.echo_moving"));
    beast->mode = PROWLER_STALK;
    beast->feet = level_ground(stage_level(stage), v3(-24.5f, 0, 43.2f));
    stage_step(stage);
    assert_int_equal(beast->target, MAX_PLAYERS);
    stage_shoot(stage, vec3_raised(stage->mark->feet, 30));
    assert_int_equal(beast->target, MAX_PLAYERS);
}

TEST(a_frostmane_that_runs_square_into_a_standing_stone_finds_its_way_round) {
    Stage *stage = inland_at(-24.6f, 44.8f, NULL);
    Actor *beast = stage_actor(stage, "second_mane");
    beast->mode = PROWLER_STALK;
    beast->feet = level_ground(stage_level(stage), v3(-28.68f, 0, 52.08f));
    beast->yaw = yaw_to(beast->feet, stage->mark->feet);
    stage_await(stage, EVENT_PROWLER_SNARLED, 20);
}

TEST(a_slow_hand_lights_the_lake_and_crosses_it_dry) {
    Stage *stage = at_the_lake();
    assert_true(stage_solves(stage, "lake", SLOW_HAND, 30));
    assert_true(stage_solves(stage, "far_shore", SLOW_HAND, 15));
    assert_int_equal(stage->state->echoes_made, 1);
    assert_int_equal(stage->counts[EVENT_PLUNGED], 0);
    assert_false(stage->mark->has_flame);
}

TEST(a_bowl_needs_a_flame) {
    Stage *stage = at_the_lake();
    assert_true(stage_perform(stage, "go -74 28 go west_1 go west_7 use west_bowl"));
    assert_false(stage_device_state(stage, "west_bowl")->busy);
    assert_string_equal(hint_now(stage->state, stage->world)->words.text, "lesson.flame");
}

TEST(one_bowl_gutters_before_he_can_reach_the_other_by_ice_or_by_water) {
    static const char *const WAYS[] = {"go west_7 go west_2 leap east_2", "leap -80 6 go -72 6"};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Stage *stage = at_the_lake();
        assert_true(stage_perform(stage, "use hearth go -74 28.5 go west_1 go west_7 go -83 9 "
                                         "wait 8 use west_bowl"));
        assert_true(stage_device_state(stage, "west_bowl")->busy);
        bool stayed_dry = stage_perform(stage, WAYS[i]);
        assert_int_equal(stayed_dry, i == 0);
        assert_true(stayed_dry || stage_perform(stage, "use hearth go -70.5 29 go east_1"));
        assert_true(stage_perform(stage, "go east_7 use east_bowl wait 5"));
        assert_int_equal(stage->counts[EVENT_FLAME_GUTTERED], 2);
        assert_false(is_on(stage, "lake"));
    }
}

TEST(ice_breaks_behind_him_and_forms_again_and_an_echo_does_not_break_it) {
    Stage *stage = at_the_lake();
    assert_true(stage_perform(stage, "go -74 28.5 tie go west_1 go west_7 go -83 9 pull"));
    assert_true(is_on(stage, "west_3"));
    stage_wait(stage, 8);
    assert_false(is_on(stage, "west_3"));
    assert_int_equal(stage->counts[EVENT_ICE_BROKE], 7);
    assert_true(flat_distance(echo_body(stage->state, 0)->feet, v3(-83, 0, 9)) < 1);
}

TEST(one_who_dawdles_falls_in_and_loses_only_his_flame) {
    Stage *stage = at_the_lake();
    assert_true(stage_perform(stage, "use hearth go -74 28.5 go west_1 go west_3"));
    stage_await(stage, EVENT_PLUNGED, 4);
    assert_false(stage->mark->has_flame);
    assert_near(stage->mark->health, 100, 0);
    assert_true(stage_solves(stage, "lake", 0, 30));
}

TEST(a_slow_hand_rides_the_scales_and_the_mist_opens) {
    Stage *stage = on_the_terrace();
    assert_true(stage_solves(stage, "ridge", SLOW_HAND, 30));
    assert_int_equal(stage->state->echoes_made, 1);
    assert_int_equal(stage->counts[EVENT_VISTA_OPENED], 1);
    assert_true(stage->state->checkpoint.feet.y > 30);
}

#define UP_THE_STAIR "go -84.6 -53 go -84.6 -57.4 go -86.8 -62.2 go -88.2 -62.2 go -92 -56.7 "

TEST(the_inside_of_the_stairs_bend_leads_up_too) {
    Stage *stage = on_the_terrace();
    assert_true(stage_perform(stage, "go -88 -54 go -87.7 -62 go -88.2 -62.2 go -92 -56.7"));
    assert_true(stage->mark->feet.y > 26);
}

TEST(no_leap_from_the_stair_or_the_high_pan_reaches_the_ledge) {
    static const char *const WAYS[] = {
        UP_THE_STAIR "leap -78.4 -54",
        UP_THE_STAIR "go high_pan wait 1 leap low_pan leap -78.4 -54",
        UP_THE_STAIR "go high_pan wait 2 leap low_pan leap -78.4 -54",
        UP_THE_STAIR "go high_pan until low_pan leap low_pan leap -78.4 -54"};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Stage *stage = on_the_terrace();
        assert_false(stage_perform(stage, WAYS[i]));
        assert_false(stage_device_state(stage, "aloft")->busy);
    }
}

TEST(a_bot_takes_over_from_either_pan_whatever_an_echo_holds) {
    static const char *const WAYS[] = {"go low_pan", (UP_THE_STAIR "go high_pan wait 1"),
                                       (UP_THE_STAIR "tie go high_pan pull until low_pan"),
                                       ("go low_pan tie " UP_THE_STAIR)};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Stage *stage = on_the_terrace();
        assert_true(stage_perform(stage, WAYS[i]));
        assert_true(stage_solves(stage, "ridge", 0, 45));
    }
}

TEST(a_knot_on_the_low_pan_draws_him_back_beside_it_and_in_time) {
    Stage *stage = on_the_terrace();
    assert_true(stage_perform(stage, "go low_pan tie " UP_THE_STAIR
                                     "go high_pan until low_pan pull wait 1 go low_pan "
                                     "until low_pan go -78.4 -54"));
    assert_true(stage->mark->feet.y > 26);
}

TEST(the_last_stone_takes_a_leap_from_the_summit) {
    Stage *stage = on_the_terrace();
    stage_device_state(stage, "shrine_stone")->on = true;
    stage_device_state(stage, "barrow_stone")->on = true;
    assert_true(stage_solves(stage, "ridge", 0, 30));
    assert_true(stage_perform(stage, "go -75 -43 go -72.8 -42.6 face ridge_stone"));
    assert_null(device_to_use(stage->mark, stage->state, stage->world));
    assert_true(stage_solves(stage, "ridge_stone", SLOW_HAND, 10));
}

TEST(a_bot_takes_over_after_any_fumbling_at_a_puzzle) {
    for (int seed = 0; seed < test_seeds(4); seed++) {
        Stage *const stages[] = {on_the_beach(), at_the_lake(), on_the_terrace()};
        static const char *const GOALS[] = {"past_gate", "lake", "ridge"};
        Random random = {(uint64_t)seed};
        stage_put(stages[0], v3(0, 0, 98));
        for (int i = 0; i < COUNT_OF(stages); i++) {
            stages[i]->state->setup.god = true;
            stage_solves(stages[i], GOALS[i], 0, random_between(&random, 1, 9));
            for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
                stages[i]->input = stage_random_input(&random, stages[i]->input);
                stage_step(stages[i]);
            }
            assert_true(stage_solves(stages[i], GOALS[i], 0, 90));
        }
    }
}
