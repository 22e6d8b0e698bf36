// The second form: each attack, its warning and its counter.
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/mark.h"
#include "support/tale_stage.h"

// Their places in his round.
enum { NEXT_THROW, NEXT_FAN, NEXT_STOMP, NEXT_CHARGE };

static Vec3 chamber_middle(const Stage *stage) {
    const Cave *cave = stage_level(stage)->cave;
    return cave_ground(cave, cave->chamber.middle);
}

// He stands in the middle of the chamber, facing Mark, with that attack to come.
static Stage *face_him(int attack, Vec3 offset) {
    Stage *stage = stage_cave((Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
    Actor *inferno = stage->minotaur;
    stage_device_state(stage, "rising")->on = true;
    inferno->feet = chamber_middle(stage);
    stage_put(stage, vec3_add(inferno->feet, offset));
    inferno->yaw = yaw_to(inferno->feet, stage->mark->feet);
    inferno->mode = MINOTAUR_CHASE;
    inferno->guardian.next_attack = attack;
    stage_aim(stage, guardian_chest(inferno, stage->world));
    return stage;
}

static Stage *in_the_open(int attack) {
    return face_him(attack, v3(0, 0, -14));
}

static void assert_plays(const Stage *stage, MinotaurClip clip) {
    assert_int_equal(stage->minotaur->animator.current.clip,
                     actor_rig(stage->minotaur, stage->world)->clips[clip]);
}

static void assert_hurt_by(Stage *stage, Harm harm) {
    stage_await(stage, EVENT_MARK_HURT, 3);
    assert_int_equal(stage->mark->last_harm, harm);
}

static void step_aside(Stage *stage, float seconds) {
    stage->input.right = INT8_MAX;
    stage_wait(stage, seconds);
    stage->input.right = 0;
}

TEST(he_still_throws_fireballs) {
    Stage *stage = in_the_open(NEXT_THROW);
    stage_await(stage, EVENT_FIREBALL_KINDLED, 1);
    assert_hurt_by(stage, HARM_FIREBALL);
}

TEST(a_fan_is_announced_and_strikes_a_mark_who_stands_still_but_not_one_in_a_gap) {
    for (int dodges = 0; dodges < 2; dodges++) {
        Stage *stage = in_the_open(NEXT_FAN);
        stage_await(stage, EVENT_FAN_KINDLED, 1);
        assert_plays(stage, INFERNO_CLIP_FAN);
        assert_near(stage_await(stage, EVENT_FIREBALL_THROWN, 2), INFERNO_FAN_RELEASE, 0.04);
        assert_int_equal(stage->state->fireball_count, 5);
        stage_wait(stage, 0.25f);
        step_aside(stage, dodges ? 0.45f : 0);
        stage_wait(stage, 1.3f);
        assert_int_equal(stage->counts[EVENT_MARK_HURT], !dodges);
    }
}

TEST(a_shockwave_is_announced_and_strikes_once_even_behind_a_pillar) {
    const Cave *cave = level_named(stage_world(), "cave")->cave;
    Vec3 pillar = cave->pillars[cave->pillar_count - 5].base;
    assert_true(cave_in_chamber(cave, pillar));
    Stage *stage =
        face_him(NEXT_STOMP, vec3_scale(flat_direction_to(cave->chamber.middle, pillar), 15));
    stage_await(stage, EVENT_STOMP_RAISED, 1);
    assert_plays(stage, INFERNO_CLIP_STOMP);
    assert_near(stage_await(stage, EVENT_STOMPED, 2), INFERNO_STOMP_STRIKE, 0.04);
    assert_hurt_by(stage, HARM_SHOCKWAVE);
    assert_near(stage->minotaur->guardian.shockwave.radius, 15, 0.5);
    stage_wait(stage, 0.5f);
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 1);
}

TEST(a_jump_clears_a_shockwave_at_any_moment_in_a_third_of_a_second) {
    static const struct {
        float lead; // seconds before it arrives
        bool clears;
    } JUMPS[] = {{0.9f, false}, {0.49f, true}, {0.3f, true}, {0.14f, true}, {0.05f, false}};
    for (int i = 0; i < COUNT_OF(JUMPS); i++) {
        Stage *stage = in_the_open(NEXT_STOMP);
        stage_await(stage, EVENT_STOMPED, 2);
        stage_wait(stage, 14 / stage->world->tuning.shockwave.speed - JUMPS[i].lead);
        stage_press(stage, BUTTON_JUMP);
        stage_wait(stage, 1.2f);
        assert_int_equal(stage->counts[EVENT_MARK_HURT], !JUMPS[i].clears);
    }
}

TEST(a_charge_is_announced_and_runs_down_a_mark_who_stands_still) {
    Stage *stage = in_the_open(NEXT_CHARGE);
    stage_await(stage, EVENT_CHARGE_BRACED, 1);
    assert_plays(stage, INFERNO_CLIP_BRACE);
    stage_wait(stage, 0.9f);
    assert_at(stage->minotaur->feet, chamber_middle(stage), 0.01);
    assert_hurt_by(stage, HARM_CHARGE);
    assert_between(stage->mark->health, 1, 99);
}

TEST(after_a_charge_he_warns_before_he_leaps_and_mark_can_get_away) {
    for (int flees = 0; flees < 2; flees++) {
        Stage *stage = in_the_open(NEXT_CHARGE);
        stage->minotaur->guardian.warned_time = 5;
        assert_hurt_by(stage, HARM_CHARGE);
        stage_await(stage, EVENT_MINOTAUR_WARNED, 0.1f);
        stage_wait(stage, 0.25f);
        stage->input.right = flees ? INT8_MAX : 0;
        stage->input.buttons = BUTTON_SPRINT;
        stage_wait(stage, 2.7f);
        assert_int_equal(stage->counts[EVENT_MINOTAUR_LEAPT], !flees);
        assert_int_equal(stage->mark->last_harm, flees ? HARM_CHARGE : HARM_LEAP);
    }
}

TEST(a_step_aside_dodges_a_charge_and_in_the_open_he_is_not_stunned) {
    Stage *stage = in_the_open(NEXT_CHARGE);
    stage_await(stage, EVENT_CHARGE_BRACED, 1);
    stage_wait(stage, 1.25f);
    assert_int_equal(stage->minotaur->mode, INFERNO_CHARGE);
    step_aside(stage, 2);
    assert_int_equal(stage->counts[EVENT_MARK_HURT] + stage->counts[EVENT_CHARGE_CRASHED], 0);
    assert_true(cave_in_chamber(stage_level(stage)->cave, stage->minotaur->feet));
}

static float damage_of_one_point(Stage *stage) {
    TaleTick tick = tick_begin(stage->state, stage->world, &stage->events);
    float before = stage->minotaur->health;
    actor_hurt(&tick, stage->minotaur, 1);
    return before - stage->minotaur->health;
}

TEST(a_charge_into_a_pillar_stuns_him_and_leaves_him_open) {
    const Cave *cave = level_named(stage_world(), "cave")->cave;
    int pillars = 0;
    for (const Pillar *pillar = cave->pillars; pillar < cave->pillars + cave->pillar_count;
         pillar++) {
        if (!cave_in_chamber(cave, pillar->base)) {
            continue; // a cavern's column
        }
        pillars++;
        Stage *stage = face_him(
            NEXT_CHARGE, vec3_scale(flat_direction_to(cave->chamber.middle, pillar->base), 15));
        assert_near(damage_of_one_point(stage), 1, 0.01);
        stage_await(stage, EVENT_CHARGE_CRASHED, 4);
        assert_plays(stage, INFERNO_CLIP_STUN);
        assert_near(damage_of_one_point(stage), 2, 0.01);
        float rest = stage_await(stage, EVENT_MINOTAUR_WARNED, 6);
        assert_near(rest, stage->world->tuning.charge.stun_time, 0.1);
        assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
    }
    assert_int_equal(pillars, 6);
}

TEST(he_heals_while_mark_is_out_of_the_chamber_and_only_then) {
    Stage *stage = in_the_open(NEXT_THROW);
    stage->minotaur->health = 100;
    stage_wait(stage, 3);
    assert_near(stage->minotaur->health, 100, 0);
    stage_put(stage, stage_device(stage, "at_threshold")->position);
    stage_wait(stage, 15);
    assert_near(stage->minotaur->health, stage->world->tuning.inferno.health, 0);
    assert_int_equal(stage->minotaur->mode, MINOTAUR_IDLE);
}

// Odd seeds circle him, and even ones hold a spot in the chamber or the passage to it.
TEST(standing_sniping_and_circling_all_fail) {
    for (int seed = 0; seed < test_seeds(40); seed++) {
        Random random = {(uint64_t)seed};
        Vec3 way = direction_of(random_between(&random, 0.4f, TAU - 0.4f), 0);
        float range = random_between(&random, 8, 22);
        Stage *stage =
            face_him(NEXT_THROW, seed % 8 ? vec3_scale(way, range) : v3(0, 0, -13 - range));
        stage->input.buttons = BUTTON_FIRE | (seed & 2 ? BUTTON_SPRINT : 0);
        while (stage->state->phase == PHASE_PLAY && stage->state->tick < 120 * TICKS_PER_SECOND) {
            float error = flat_distance(stage->mark->feet, stage->minotaur->feet) - range;
            stage->input.forward = (int8_t)(seed % 2 ? INT8_MAX * glm_clamp(error / 4, -1, 1) : 0);
            stage->input.right = seed % 2 ? INT8_MAX : 0;
            stage_aim(stage, guardian_chest(stage->minotaur, stage->world));
            stage_step(stage);
            assert_int_not_equal(stage->minotaur->mode, MODE_DEAD);
        }
        arena_release(&test_arena);
    }
}
