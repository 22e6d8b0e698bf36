// The second form and the thread: his rising, his crust, and the echo of his own.
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/thread/thread.h"
#include "support/tale_beast.h"
#include "support/tale_progress.h"

static const Setup GOD = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .god = true};

static float damage_of_a_shot(Stage *stage) {
    float before = stage->minotaur->health;
    stage_shoot(stage, guardian_chest(stage->minotaur, stage->world));
    return before - stage->minotaur->health;
}

// So far from the middle of the chamber, toward its last pillar.
static Vec3 toward_pillar(const Stage *stage, float distance) {
    const Cave *cave = stage_level(stage)->cave;
    Vec3 way = flat_direction_to(cave->chamber.middle, cave->pillars[cave->pillar_count - 1].base);
    return cave_ground(cave, vec3_along(cave->chamber.middle, way, distance));
}

// He is in the middle of the chamber, between attacks, and his hide has set.
static Stage *crusted(void) {
    Stage *stage = beast_risen(GOD);
    Actor *inferno = stage->minotaur;
    inferno->feet = toward_pillar(stage, 0);
    inferno->guardian.molten_time = 0;
    stage_put(stage, vec3_add(inferno->feet, v3(0, 0, -14)));
    return stage;
}

// And he has tied his knot, and run from it.
static Stage *knotted(Setup setup) {
    Stage *stage = beast_risen(setup);
    stage->minotaur->health = 0.35f * stage->world->tuning.inferno.health;
    stage_await(stage, EVENT_INFERNO_KNOTTED, 3);
    Vec3 knot = stage->minotaur->feet;
    stage_await(stage, EVENT_INFERNO_ECHOED, 6);
    assert_at(stage->minotaur[1].feet, knot, 0.2);
    assert_between(flat_distance(stage->minotaur->feet, knot), 8, 30);
    return stage;
}

TEST(he_rises_again_after_a_death_but_only_once_mark_is_in_the_chamber) {
    Stage *stage = beast_risen((Setup){.seed = 1});
    progress_die_and_continue(stage);
    stage_wait(stage, 5);
    assert_int_equal(stage->minotaur->mode, MODE_HIDDEN);
    stage_put(stage, v3(40, 0, 165));
    stage_await(stage, EVENT_INFERNO_ROSE, 0.1f);
    stage_wait(stage, 4);
    assert_near(damage_of_a_shot(stage), 0, 0);
    stage_await(stage, EVENT_MINOTAUR_ROARED, 1);
    assert_between(damage_of_a_shot(stage), 20, 200);
}

TEST(his_rising_undoes_an_echo_that_was_left_outside) {
    Stage *stage = beast_risen((Setup){.seed = 1});
    progress_die_and_continue(stage);
    beast_stand_echo(stage, v3(40, 0, 78));
    stage_put(stage, v3(40, 0, 165));
    stage_await(stage, EVENT_INFERNO_ROSE, 0.1f);
    assert_int_equal(echoes_count(stage->state), 0);
}

TEST(his_hide_sets_a_while_after_he_has_risen_and_then_no_shot_bites) {
    Stage *stage = beast_risen(GOD);
    assert_near(stage_await(stage, EVENT_INFERNO_COOLED, 30),
                2 * stage->world->tuning.inferno.molten_time, 0.1);
    assert_near(damage_of_a_shot(stage), 0, 0);
}

TEST(he_pulls_up_before_a_pillar_when_it_is_mark_that_he_charges) {
    Stage *stage = crusted();
    stage->minotaur->guardian.next_attack = 3;
    stage_put(stage, toward_pillar(stage, 15));
    stage_await(stage, EVENT_CHARGE_BRACED, 5);
    stage_wait(stage, 3);
    assert_between(flat_distance(stage->minotaur->feet, toward_pillar(stage, 12.5f)), 2, 5);
    assert_int_equal(stage->counts[EVENT_CHARGE_CRASHED], 0);
}

TEST(an_echo_on_any_side_of_a_pillar_brings_him_into_it_and_cracks_his_hide) {
    for (int side = 0; side < 6; side++) {
        Stage *stage = crusted();
        stage->minotaur->guardian.belief = BELIEF_KNOWS; // so that he does not see it on its way
        beast_stand_echo(stage, vec3_along(toward_pillar(stage, 12.5f),
                                           direction_of(TAU * ((float)side + 0.5f) / 6, 0), 2.2f));
        stage->minotaur->guardian.belief = BELIEF_WHOLE;
        stage_await(stage, EVENT_CHARGE_CRASHED, 7);
        assert_int_equal(echoes_count(stage->state), 0);
        stage_step(stage);
        assert_between(damage_of_a_shot(stage), 30, 400);
        assert_near(
            stage_await(stage, EVENT_INFERNO_COOLED, 30),
            stage->world->tuning.charge.stun_time + stage->world->tuning.inferno.molten_time, 0.1);
        arena_release(&test_arena);
    }
}

TEST(neither_the_altar_nor_the_wall_keeps_him_charging_for_ever_at_one_echo) {
    static const Vec3 PLACES[][2] = {{{{44.5f, 0, 187}}, {{33, 0, 190}}},
                                     {{{61.5f, 0, 172}}, {{56, 0, 188}}}};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Stage *stage = crusted();
        stage->minotaur->feet = level_ground(stage_level(stage), PLACES[i][0]);
        beast_stand_echo(stage, PLACES[i][1]);
        stage_await(stage, EVENT_ECHO_ENDED, 8);
        assert_int_equal(stage->counts[EVENT_CHARGE_BRACED], 1);
    }
}

TEST(an_echo_in_the_open_is_wasted_and_after_two_only_a_trade_brings_him_on) {
    Stage *stage = crusted();
    for (int i = 0; i < 2; i++) {
        stage->minotaur->feet = v3(40, 10, 178);
        stage_put(stage, v3(54, 0, 178));
        beast_stand_echo(stage, v3(40, 0, 164));
        stage_await(stage, EVENT_MINOTAUR_FOOLED, 8);
        stage_wait(stage, 1.5f);
    }
    assert_true(wits_know_echoes(stage->minotaur));
    beast_stand_echo(stage, toward_pillar(stage, -15));
    stage->minotaur->feet = toward_pillar(stage, 0);
    stage_put(stage, toward_pillar(stage, 15));
    assert_int_equal(stage->counts[EVENT_CHARGE_CRASHED], 0);
    stage_press(stage, BUTTON_TRADE);
    stage_await(stage, EVENT_CHARGE_CRASHED, 8);
}

TEST(near_the_end_his_echo_repeats_each_attack_with_its_whole_warning_and_never_with_his) {
    Stage *stage = knotted(GOD);
    const Actor *inferno = stage->minotaur;
    const Actor *echo = inferno + 1;
    int last_attack = 0;
    int repeated = 0;
    for (int tick = 0; tick < 70 * TICKS_PER_SECOND; tick++) {
        int before = echo->mode;
        // He keeps out of the way of a leap.
        Vec3 outward = direction_of(0.1f * (float)tick * TICK_SECONDS, 0);
        if (flat_distance(stage->mark->feet, inferno->feet) < 11) {
            stage_put(stage, vec3_along(toward_pillar(stage, 0), outward, 17));
        }
        stage_step(stage);
        bool attacks = inferno->mode == MINOTAUR_THROW ||
                       (inferno->mode >= INFERNO_FAN && inferno->mode <= INFERNO_BRACE);
        last_attack = attacks ? inferno->mode : last_attack;
        assert_false(attacks && echo->mode != MINOTAUR_RECOVER);
        assert_false(inferno->guardian.is_crusted);
        if (before == MINOTAUR_RECOVER && echo->mode != before) {
            assert_int_equal(echo->mode, last_attack);
            assert_near(echo->animator.current.time, 0, 0);
            assert_true(events_include(&stage->events, EVENT_INFERNO_ECHOED));
            repeated |= 1 << echo->mode;
        }
    }
    assert_int_equal(repeated, 1 << MINOTAUR_THROW | 1 << INFERNO_FAN | 1 << INFERNO_STOMP |
                                   1 << INFERNO_BRACE);
}

TEST(he_gets_clear_of_his_knot_from_beside_a_pillar) {
    Stage *stage = crusted();
    beast_stand_echo(stage, toward_pillar(stage, 15));
    stage_await(stage, EVENT_CHARGE_CRASHED, 7);
    stage->minotaur->health = 0.35f * stage->world->tuning.inferno.health;
    stage_await(stage, EVENT_INFERNO_ECHOED, 12);
    assert_between(flat_distance(stage->minotaur->feet, stage->minotaur[1].feet), 8, 9);
}

TEST(his_echo_cannot_be_shot_and_ends_with_him) {
    Stage *stage = knotted(GOD);
    Actor *echo = stage->minotaur + 1;
    stage_shoot(stage, guardian_chest(echo, stage->world));
    assert_int_equal(stage->state->shots_hit, 0);
    TaleTick tick = tick_begin(stage->state, stage->world, &stage->events);
    actor_hurt(&tick, stage->minotaur, FLT_MAX);
    stage_await(stage, EVENT_BARRIER_FELL, 4);
    assert_int_equal(echo->mode, MODE_HIDDEN);
    assert_int_equal(stage->state->kills, 1);
}

TEST(the_expert_beats_him_on_every_difficulty_with_the_thread_and_not_without) {
    for (int seed = 0; seed < DIFFICULTY_COUNT * test_seeds(1); seed++) {
        Stage *stage = beast_risen((Setup){(uint64_t)seed, seed % DIFFICULTY_COUNT});
        assert_true(beast_is_beaten_by(stage, (BotPlan){0}, 240));
        assert_true(stage->state->echoes_made >= 2 && stage->counts[EVENT_INFERNO_ECHOED] > 1);
        arena_release(&test_arena);
    }
    Stage *stage = beast_risen((Setup){1, DIFFICULTY_EASY, .god = true});
    assert_false(beast_is_beaten_by(stage, (BotPlan){.without_thread = true}, 120));
}

TEST(the_expert_takes_over_either_fight_at_any_moment) {
    for (int seed = 0; seed < test_seeds(6); seed++) {
        Random random = {(uint64_t)seed};
        Setup setup = {(uint64_t)seed, DIFFICULTY_NORMAL, .god = true};
        Stage *stage = seed % 2 ? beast_risen(setup) : beast_on_island(setup, true);
        beast_is_beaten_by(stage, (BotPlan){.casual = true}, random_between(&random, 5, 45));
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
            stage->input = stage_random_input(&random, stage->input);
            stage_step(stage);
        }
        assert_true(beast_is_beaten_by(stage, (BotPlan){0}, 240));
        arena_release(&test_arena);
    }
}
