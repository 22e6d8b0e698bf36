// The Minotaur and the thread: what fools him, what he learns, his ward, and his flight.
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "games/tale/rules/thread/thread.h"
#include "support/tale_beast.h"
#include "support/tale_progress.h"

static const Setup NORMAL = {.seed = 1, .difficulty = DIFFICULTY_NORMAL};
static const Setup GOD = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .god = true};

// `degrees` round from due south of him.
static Vec3 round_him(const Stage *stage, float distance, float degrees) {
    return vec3_along(stage->minotaur->feet, direction_of(degrees * DEGREES, 0), distance);
}

// He is in the open and has just roared at Mark, who is 14 m to the south.
static Stage *roused(Setup setup, bool has_balm) {
    Stage *stage = beast_on_island(setup, has_balm);
    stage->minotaur->feet = level_ground(stage_level(stage), v3(22, 0, -18));
    stage->minotaur->yaw = 0;
    stage_put(stage, round_him(stage, 14, 0));
    stage_await(stage, EVENT_MINOTAUR_ROARED, 1);
    return stage;
}

static float damage_of_a_shot(Stage *stage) {
    float before = stage->minotaur->health;
    stage_shoot(stage, guardian_chest(stage->minotaur, stage->world));
    return before - stage->minotaur->health;
}

static void fool_him(Stage *stage) {
    beast_stand_echo(stage, round_him(stage, 12, 80));
    stage_await(stage, EVENT_MINOTAUR_FOOLED, 10);
}

static Stage *made_wise(void) {
    Stage *stage = roused(GOD, true);
    fool_him(stage);
    assert_int_equal(stage->counts[EVENT_MINOTAUR_SNIFFED], 0);
    fool_him(stage);
    stage_await(stage, EVENT_MINOTAUR_SNIFFED, 4);
    stage_put(stage, round_him(stage, 14, 0));
    stage_wait(stage, 0.5f);
    assert_true(wits_know_echoes(stage->minotaur));
    return stage;
}

TEST(an_echo_draws_his_fire_though_mark_is_nearer) {
    Stage *stage = roused(NORMAL, true);
    beast_stand_echo(stage, round_him(stage, 16, 60));
    stage_await(stage, EVENT_ECHO_ENDED, 8);
    assert_int_equal(stage->counts[EVENT_FIREBALL_THROWN], 2);
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

TEST(an_echo_draws_his_leap_and_he_is_caught_in_it_with_his_ward_down) {
    Stage *stage = roused(NORMAL, true);
    beast_stand_echo(stage, round_him(stage, 5, 10));
    stage_await(stage, EVENT_MINOTAUR_WARNED, 1);
    stage_await(stage, EVENT_MINOTAUR_TANGLED, 3);
    assert_int_equal(echoes_count(stage->state), 0);
    stage_wait(stage, 3);
    assert_between(damage_of_a_shot(stage), 30, 200);
    stage_wait(stage, 1);
    assert_near(damage_of_a_shot(stage), 0, 0);
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

TEST(the_second_echo_he_runs_at_and_leaps_on) {
    Stage *stage = roused(GOD, true);
    fool_him(stage);
    stage_wait(stage, 1);
    int thrown = stage->counts[EVENT_FIREBALL_THROWN];
    beast_stand_echo(stage, round_him(stage, 15, -70));
    stage_await(stage, EVENT_MINOTAUR_TANGLED, 7);
    assert_between(stage->counts[EVENT_FIREBALL_THROWN] - thrown, 0, 1);
}

TEST(a_warning_that_was_for_an_echo_does_not_let_him_leap_at_mark) {
    Stage *stage = roused(NORMAL, true);
    beast_stand_echo(stage, round_him(stage, 9.5f, 70));
    stage_await(stage, EVENT_MINOTAUR_WARNED, 1);
    stage_wait(stage, 1.3f);
    stage_put(stage, round_him(stage, 4, 0));
    stage_await(stage, EVENT_MINOTAUR_WARNED, 1.5f);
    assert_int_equal(stage->counts[EVENT_MINOTAUR_LEAPT], 0);
    assert_between(stage_await(stage, EVENT_MINOTAUR_LEAPT, 2), 1.1, 1.4);
}

TEST(he_does_not_leap_at_mark_for_being_pulled_past_him) {
    Stage *stage = roused(NORMAL, true);
    Vec3 knot = round_him(stage, 14, 180);
    Vec3 end = round_him(stage, 14, 0);
    Vec3 aside = vec3_scale(direction_of(stage->minotaur->yaw + PI / 2, 0), 3);
    stage_put(stage, vec3_add(knot, aside));
    stage_press(stage, BUTTON_THREAD);
    Actor kept = *stage->minotaur;
    for (int step = 1; step <= 200; step++) {
        stage_put(stage, vec3_add(vec3_lerp(knot, end, (float)step / 200), aside));
        stage->minotaur->mode = MODE_HIDDEN;
        stage->minotaur->feet = vec3_raised(kept.feet, 100);
        stage_step(stage);
    }
    *stage->minotaur = kept;
    stage->minotaur->guardian.warned_time = 4;
    stage->counts[EVENT_MINOTAUR_LEAPT] = 0;
    stage_press(stage, BUTTON_THREAD);
    stage_await(stage, EVENT_ECHO_BEGAN, 1);
    assert_int_equal(stage->counts[EVENT_MINOTAUR_LEAPT], 0);
}

TEST(an_echo_buys_an_escape_at_the_first_meeting_but_does_not_keep_him_fighting) {
    float health[2];
    for (int leaves_echo = 0; leaves_echo < 2; leaves_echo++) {
        Stage *stage = roused(NORMAL, false);
        stage->world->tuning.echo.health = 1000;
        if (leaves_echo) {
            beast_stand_echo(stage, round_him(stage, 12, 30));
        }
        stage->input = (Input){.forward = INT8_MAX};
        stage_wait(stage, 7);
        health[leaves_echo] = stage->mark->health;
        assert_int_equal(stage->minotaur->mode, MINOTAUR_RETURN);
        assert_true(!leaves_echo || flat_distance(stage->mark->feet, stage->minotaur->feet) > 40);
    }
    assert_near(health[1], 100, 0);
}

TEST(at_the_first_meeting_he_roars_before_he_warns_so_that_a_slow_pull_is_in_time) {
    Stage *stage = beast_on_island(NORMAL, false);
    stage_put(stage, round_him(stage, 22, 0));
    stage_press(stage, BUTTON_THREAD);
    while (flat_distance(stage->mark->feet, stage->minotaur->feet) > 4) {
        stage_put(stage, vec3_add(stage->mark->feet, v3(0, 0, -0.12f)));
        stage_step(stage);
    }
    stage_shoot(stage, guardian_chest(stage->minotaur, stage->world));
    stage_wait(stage, 2.4f);
    assert_true(stage->counts[EVENT_MINOTAUR_ROARED] == 1 &&
                stage->counts[EVENT_MINOTAUR_WARNED] == 1);
    stage_press(stage, BUTTON_THREAD);
    stage_wait(stage, 1.4f);
    assert_true(wits_are_lured(stage->minotaur));
    assert_near(stage->mark->health, 100, 0);
}

TEST(his_ward_stops_shots_from_whoever_he_is_after_and_no_others) {
    Stage *stage = roused(GOD, true);
    assert_near(damage_of_a_shot(stage), 0, 0);
    Mark *echo = beast_stand_echo(stage, round_him(stage, 14, 35));
    stage_wait(stage, 0.5f);
    assert_near(damage_of_a_shot(stage), 0, 0);
    echo->feet = round_him(stage, 14, 55);
    stage_wait(stage, 0.2f);
    assert_between(damage_of_a_shot(stage), 30, 200);
}

TEST(he_has_no_ward_against_the_plain_gun) {
    assert_between(damage_of_a_shot(roused(GOD, false)), 20, 200);
}

TEST(the_super_guns_wounds_stay_open_until_he_is_left_to_go_home) {
    Stage *stage = roused(GOD, true);
    stage->minotaur->health = 1000;
    stage_wait(stage, 8);
    assert_near(stage->minotaur->health, 1000, 0);
    stage_put(stage, v3(22, 0, 20));
    stage_wait(stage, 8);
    assert_near(stage->minotaur->health, stage->world->tuning.minotaur.health, 0);
}

TEST(fooled_twice_he_ignores_echoes_until_mark_trades_places) {
    Stage *stage = made_wise();
    Mark *echo = beast_stand_echo(stage, round_him(stage, 12, 70));
    stage_wait(stage, 6);
    assert_false(wits_are_lured(stage->minotaur));
    assert_near(echo->health, stage->world->tuning.echo.health, 0);
    assert_near(damage_of_a_shot(stage), 0, 0);

    stage_press(stage, BUTTON_TRADE);
    assert_false(wits_know_echoes(stage->minotaur));
    assert_between(damage_of_a_shot(stage), 30, 200);
    stage_await(stage, EVENT_ECHO_ENDED, 8);
}

TEST(once_he_knows_which_is_real_he_throws_faster) {
    float pauses[2];
    for (int knows = 0; knows < 2; knows++) {
        Stage *stage = knows ? made_wise() : roused(GOD, true);
        stage_await(stage, EVENT_FIREBALL_THROWN, 5);
        pauses[knows] = stage_await(stage, EVENT_FIREBALL_THROWN, 5);
    }
    assert_between(pauses[1] / pauses[0], 0.5, 0.8);
}

TEST(an_echos_shots_hurt_him_only_while_he_believes_in_echoes) {
    Stage *stage = made_wise();
    const Mark *echo = beast_stand_echo(stage, round_him(stage, 12, 80));
    assert_true(actor_shrugs_off(stage->minotaur, stage->state, echo));
    stage->minotaur->guardian.belief = BELIEF_FOOLED_ONCE;
    assert_false(actor_shrugs_off(stage->minotaur, stage->state, echo));
}

TEST(once_he_has_leapt_at_mark_the_thread_can_be_neither_pulled_nor_traded) {
    for (int trades = 0; trades < 2; trades++) {
        Stage *stage = roused(NORMAL, true);
        stage->minotaur->guardian.belief = BELIEF_KNOWS;
        beast_stand_echo(stage, round_him(stage, 20, 30));
        stage_press(stage, BUTTON_THREAD);
        while (stage->counts[EVENT_MINOTAUR_LEAPT] == 0) {
            stage_put(stage, vec3_toward(stage->mark->feet, round_him(stage, 5, 0), 0.12f));
            stage_step(stage);
        }
        stage_press(stage, trades ? BUTTON_TRADE : BUTTON_THREAD);
        stage_await(stage, EVENT_MARK_DIED, 2);
        assert_int_equal(stage->counts[EVENT_THREAD_REFUSED], 1);
        assert_int_equal(stage->mark->last_harm, HARM_LEAP);
    }
}

TEST(trading_with_an_echo_that_he_is_leaping_at_does_not_turn_the_leap_on_mark) {
    Stage *stage = roused(NORMAL, true);
    beast_stand_echo(stage, round_him(stage, 5, 40));
    stage_await(stage, EVENT_MINOTAUR_LEAPT, 3);
    stage_press(stage, BUTTON_TRADE);
    stage_wait(stage, 1.5f);
    assert_int_equal(stage->counts[EVENT_TRADED], 1);
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

// More than the thread can give: three guns that never miss a pellet, at no distance, evenly spaced
// so that his wound is never old, for a minute on end.
TEST(the_plain_gun_with_every_echo_cannot_kill_him_on_any_difficulty) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Stage *stage = roused((Setup){.seed = 1, difficulty, .god = true}, false);
        const GunTuning *gun = &stage->world->tuning.shotgun;
        int shot = (int)(gun->shot_time * TICKS_PER_SECOND);
        int round = shot * (int)gun->shells + (int)(gun->reload_time * TICKS_PER_SECOND);
        float damage =
            gun->pellets * gun->damage * state_difficulty(stage->state, stage->world)->damage_dealt;
        float least = FLT_MAX;
        for (int time = 0; time < 60 * TICKS_PER_SECOND; time++) {
            for (int body = 0; body < 1 + MAX_ECHOES; body++) {
                int phase = (time + body * shot / 3) % round;
                TaleTick tick = tick_begin(stage->state, stage->world, &stage->events);
                if (phase % shot == 0 && phase / shot < (int)gun->shells) {
                    actor_hurt(&tick, stage->minotaur, damage);
                }
            }
            least = glm_min(least, stage->minotaur->health);
            stage_step(stage);
        }
        assert_between(least / stage->world->tuning.minotaur.health, 0.6, 0.95);
    }
}

TEST(no_cheap_tactic_beats_him_with_echoes_either) {
    for (Tactic tactic = TACTIC_STAND; tactic < TACTIC_COUNT; tactic++) {
        for (int seed = 1; seed <= test_seeds(2); seed++) {
            Stage *stage = beast_on_island((Setup){(uint64_t)seed, DIFFICULTY_NORMAL}, true);
            assert_false(beast_is_beaten_by(stage, (BotPlan){.tactic = tactic}, 120));
            assert_true(stage->counts[EVENT_MINOTAUR_ROARED] > 0 && stage->state->echoes_made > 0);
            arena_release(&test_arena);
        }
    }
}

TEST(the_expert_beats_him_on_every_difficulty_with_echoes_and_trading_and_not_without) {
    for (int seed = 0; seed < DIFFICULTY_COUNT * test_seeds(1); seed++) {
        Stage *stage = beast_on_island((Setup){(uint64_t)seed, seed % DIFFICULTY_COUNT}, true);
        assert_true(beast_is_beaten_by(stage, (BotPlan){0}, 180));
        assert_true(stage->state->echoes_made >= 3 && stage->state->trades >= 1);
        arena_release(&test_arena);
    }
    Stage *stage = beast_on_island((Setup){1, DIFFICULTY_EASY, .god = true}, true);
    assert_false(beast_is_beaten_by(stage, (BotPlan){.without_thread = true}, 120));
}

static Stage *beaten_at(Vec3 point) {
    Stage *stage = beast_on_island(NORMAL, true);
    stage->minotaur->feet = level_ground(stage_level(stage), point);
    TaleTick tick = tick_begin(stage->state, stage->world, &stage->events);
    actor_hurt(&tick, stage->minotaur, stage->minotaur->health);
    return stage;
}

static bool exists(const Stage *stage, const char *name) {
    return device_exists(stage_device(stage, name), stage->state, stage->world);
}

TEST(beaten_he_seizes_the_rooster_and_flees_into_the_cave_once_mark_is_there_to_see) {
    Stage *stage = beaten_at(v3(22, 0, -12));
    Vec3 rooster = stage_device(stage, "rooster")->position;
    stage_wait(stage, 4);
    assert_true(exists(stage, "rooster") && !stage_device_state(stage, "barrier")->on);
    stage_await(stage, EVENT_TREASURE_SEIZED, 5);
    assert_between(flat_distance(stage->minotaur->feet, rooster), 1.4, 2.3);
    assert_true(!exists(stage, "rooster") && stage_device_state(stage, "barrier")->on);
    stage_wait(stage, 20);
    assert_false(exists(stage, "cave_mouth"));
    stage_put(stage, v3(22, 0, -14));
    stage_wait(stage, 4);
    assert_true(exists(stage, "cave_mouth"));
    assert_int_equal(stage->state->phase, PHASE_PLAY);
}

TEST(he_gets_away_from_anywhere_on_his_ground_through_any_save_or_death) {
    const Waynet *net = actor_spawn(beaten_at(v3(22, 0, -12))->minotaur, stage_campaign())->waynet;
    for (int marker = 0; marker < net->count; marker += net->count / test_seeds(8) + 1) {
        Stage *stage = beaten_at(net->markers[marker].position);
        stage_put(stage, v3(26, 0, -16));
        for (int second = 0; second < 24; second++) {
            TaleState *loaded = stage_reloaded(stage);
            state_settle(loaded, stage->world);
            assert_true(state_hash(loaded, stage->world) == state_hash(stage->state, stage->world));
            stage_wait(stage, 1);
            if (second == 4) {
                progress_die_and_continue(stage);
                stage_put(stage, v3(26, 0, -16));
            }
        }
        assert_true(exists(stage, "cave_mouth"));
        arena_release(&test_arena);
    }
}
