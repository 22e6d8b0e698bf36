// The chase through the lair, the bridge that mends, and the rising at the end of it.
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "support/tale_beast.h"
#include "support/tale_progress.h"
#include "support/tale_solving.h"

static const Setup NORMAL = {.seed = 1, .difficulty = DIFFICULTY_NORMAL};

static bool is_on(const Stage *stage, const char *name) {
    return stage_device_state(stage, name)->on;
}

static bool has_passed_gulf(const Stage *stage) {
    return stage_device_state(stage, "past_gulf")->busy;
}

// He has broken the bridge once, and it has mended.
static Stage *at_the_gulf(Setup setup) {
    Stage *stage = beast_in_lair(setup);
    stage_clear_of(stage, ROLE_SENTRY);
    stage_put(stage, v3(40, 0, 78));
    stage_await(stage, EVENT_ROCK_BROKE, 6);
    stage_await(stage, EVENT_ROCK_MENDING, 12);
    stage_wait(stage, 3);
    assert_true(!is_on(stage, "gulf") && stage->minotaur->guardian.has_ward);
    return stage;
}

TEST(he_fits_the_whole_way_and_it_holds_no_more_than_twelve_creatures_to_kill) {
    Stage *stage = beast_in_lair(NORMAL);
    const Cave *cave = stage_level(stage)->cave;
    for (int metres = 0; !cave_in_chamber(cave, cave_way_point(cave, (float)metres)); metres++) {
        Vec3 point = cave_way_point(cave, (float)metres);
        assert_between(cave_room(cave, point), 2.2, 20);
        assert_between(cave_ceiling(cave, point) - point.y, 5, 40);
    }
    assert_between(stage_cast(stage, ROLE_SENTRY).count + 1, 1, 12);
}

TEST(he_stays_ahead_and_mostly_in_sight_of_a_walker_or_a_runner_and_then_rises) {
    for (int casual = 0; casual < 2; casual++) {
        Stage *stage = beast_in_lair(NORMAL);
        const Cave *cave = stage_level(stage)->cave;
        Bot bot;
        bot_begin(&bot, &test_arena, stage->world, stage->state, (BotPlan){.casual = casual});
        int seen = 0;
        while (!cave_in_chamber(cave, stage->mark->feet)) {
            stage->input = bot_think(&bot, stage->state, stage->world);
            stage_step(stage);
            Place place = state_place(stage->state, stage->world);
            seen +=
                place_line_is_clear(&place, mark_eye(stage->mark), guardian_eye(stage->minotaur));
            assert_between(cave_way_along(cave, stage->minotaur->feet) -
                               cave_way_along(cave, stage->mark->feet),
                           2, 50);
            for (int i = 0; i < stage->events.count; i++) {
                Event event = stage->events.items[i];
                assert_false(event.kind == EVENT_MARK_HURT && event.amount == HARM_ROCK);
                assert_true(event.kind != EVENT_ROCK_BROKE ||
                            flat_distance(event.position, stage->mark->feet) > 6);
            }
            assert_true(stage->state->tick < 150 * TICKS_PER_SECOND && stage->state->deaths == 0);
            if (stage->state->tick % 97 == 0) {
                TaleState *loaded = stage_reloaded(stage);
                state_settle(loaded, stage->world);
                assert_true(state_hash(loaded, stage->world) ==
                            state_hash(stage->state, stage->world));
            }
        }
        print_message("%.0f s, with him in sight for %d%%\n",
                      (double)stage->state->tick / TICKS_PER_SECOND,
                      100 * seen / stage->state->tick);
        assert_between((double)seen / stage->state->tick, 0.7, 1);
        assert_true(is_on(stage, "cave_in") && is_on(stage, "span") && is_on(stage, "roof"));
        assert_int_not_equal(stage->mark->last_harm, HARM_FALL);
        assert_true(stage->counts[EVENT_ROCK_CRACKED] == 9);

        const Device *rooster = stage_device(stage, "rooster");
        assert_false(device_exists(rooster, stage->state, stage->world));
        stage->input = (Input){0};
        stage_await(stage, EVENT_TREASURE_SEIZED, 10);
        assert_true(device_exists(rooster, stage->state, stage->world));
        stage_await(stage, EVENT_INFERNO_ROSE, 12);
        assert_at(stage_actor(stage, "inferno")->feet, stage->minotaur->feet, 0.01);
        assert_int_equal(stage->state->phase, PHASE_PLAY);
        arena_release(&test_arena);
    }
}

TEST(nothing_kills_him_while_he_holds_the_bird) {
    Stage *stage = beast_in_lair(NORMAL);
    for (int shot = 0; shot < 80; shot++) {
        stage_shoot(stage, guardian_chest(stage->minotaur, stage->world));
    }
    assert_true(stage->counts[EVENT_MINOTAUR_HURT] > 10 && actor_is_about(stage->minotaur));
}

TEST(the_roof_that_he_brings_down_leaves_only_a_crawl) {
    Stage *stage = beast_in_lair(NORMAL);
    stage_put(stage, v3(110, 0, 95));
    stage_await(stage, EVENT_ROCK_BROKE, 5);
    stage_wait(stage, 1);
    stage->input = (Input){.forward = INT8_MAX, .yaw = input_quantise(-PI / 2)};
    stage_wait(stage, 3);
    assert_between(stage->mark->feet.x, 103.5, 104.5);
    stage->input.buttons = BUTTON_CROUCH;
    stage_wait(stage, 3);
    assert_between(stage->mark->feet.x, 90, 100);
}

TEST(the_cave_in_catches_whoever_lingers_and_lets_him_go_when_he_walks_on) {
    Stage *stage = beast_in_lair(NORMAL);
    stage_put(stage, v3(128, 0, 56));
    stage_device_state(stage, "spike_2")->on = true;
    assert_between(stage_await(stage, EVENT_MARK_HURT, 7), 4.5, 6);
    assert_int_equal(stage->mark->last_harm, HARM_ROCK);
    stage_wait(stage, 3);
    assert_true(stage_perform(stage, "go 128 59 walking"));
    stage->counts[EVENT_MARK_HURT] = 0;
    assert_true(stage_perform(stage, "go 128 63 walking"));
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
    progress_die_and_continue(stage);
    stage_wait(stage, 10);
    assert_true(stage->mark->health == 100);
}

TEST(a_stalactite_warns_and_lands_ahead_of_a_walker_or_a_runner_or_on_one_who_stands_under_it) {
    for (int gait = 0; gait < 3; gait++) {
        Stage *stage =
            stage_text("level drip\nground cave seed 1\n"
                       "bend at 40 20 radius 3 floor 10 headroom 7\n"
                       "bend at 40 90 radius 3 floor 10 headroom 7\n"
                       "chamber at 40 90 radius 15 floor 10 headroom 9\n"
                       "start mouth at 40 24\nexit out at 40 90\nstalactite spike at 40 50\n",
                       NORMAL);
        Vec3 spike = stage_device(stage, "spike")->position;
        stage_put(stage, vec3_add(spike, v3(0, 0, gait == 2 ? 0 : -22)));
        stage->input =
            (Input){.forward = gait == 2 ? 0 : INT8_MAX, .buttons = gait ? BUTTON_SPRINT : 0};
        stage_await(stage, EVENT_ROCK_CRACKED, 4);
        assert_true(stage_await(stage, EVENT_ROCK_FELL, 2) > 1.5f);
        assert_between(flat_distance(stage->mark->feet, spike), gait == 2 ? 0 : 2, 4.5);
        assert_int_equal(stage->counts[EVENT_MARK_HURT], gait == 2);
    }
}

TEST(an_echo_crosses_the_broken_bridge_as_it_was_and_mark_trades_places_with_it) {
    for (int slow = 0; slow < 2; slow++) {
        Stage *stage = at_the_gulf(NORMAL);
        assert_true(stage_solves(stage, "past_gulf", slow ? SLOW_HAND : 0, 30));
        assert_true(stage->state->trades == 1 && stage->counts[EVENT_ROCK_BROKE] == 2);
        assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
    }
}

TEST(a_knot_on_the_far_side_does_as_well) {
    Stage *stage = at_the_gulf(NORMAL);
    assert_true(stage_perform(stage, "go 40 103 tie go 40 81 until gulf.fallen pull go 40 113"));
    assert_true(has_passed_gulf(stage));
}

TEST(without_the_thread_there_is_no_way_past_him) {
    static const char *const TRIES[] = {
        "go 40 103 leap 40 113",
        "go 40 103 go 38.3 104.5 leap 38.3 113",
        "go 40 103 go 41.7 104.5 go 41.7 113 crouching",
        "go 40 86 go 40 82.4 wait 0.2 go 40 113 sprinting",
        "go 40 86 go 40 80 until gulf.fallen leap 40 113",
        "go 40 86 go 40 82 until gulf.fallen until not gulf.fallen go 40 113 sprinting",
    };
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        Stage *stage = at_the_gulf((Setup){.seed = 1, .god = true});
        stage_perform(stage, TRIES[i]);
        assert_false(has_passed_gulf(stage));
        arena_release(&test_arena);
    }
}

TEST(the_bridge_mends_for_good_for_a_mark_who_is_back_on_the_near_side) {
    Stage *stage = at_the_gulf(NORMAL);
    assert_true(stage_solves(stage, "past_gulf", 0, 30));
    stage_press(stage, BUTTON_TRADE);
    assert_between(stage->mark->feet.z, 75, 84);
    stage->state->can_trade = false;
    assert_true(stage_solves(stage, "threshold", 0, 40));
    assert_int_equal(stage->counts[EVENT_ROCK_BROKE], 2);
}

TEST(a_bot_finishes_the_chase_after_random_input_or_a_death_anywhere_on_the_way) {
    for (int seed = 0; seed < test_seeds(12); seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = beast_in_lair((Setup){(uint64_t)seed, .god = seed % 3 != 0});
        stage_clear_of(stage, ROLE_SENTRY);
        bool is_by_gulf = seed % 2;
        beast_is_beaten_by(stage, (BotPlan){0},
                           random_between(&random, is_by_gulf ? 28 : 1, is_by_gulf ? 50 : 28));
        for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
            stage->input = stage_random_input(&random, stage->input);
            stage_step(stage);
        }
        if (seed % 3 == 0) {
            progress_die_and_continue(stage);
        }
        assert_true(stage_solves(stage, "beast", 0, 120));
        arena_release(&test_arena);
    }
}
