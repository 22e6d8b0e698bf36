// The shotgun and the Super Gun against the Minotaur, and what damage depends on.
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/missiles.h"
#include "support/tale_stage.h"

// He neither heals nor stirs, and every pellet flies true.
static Stage *target_practice(Difficulty difficulty, float distance) {
    Stage *stage = stage_plain(difficulty);
    TaleTuning *tuning = &stage->world->tuning;
    tuning->minotaur.regeneration = tuning->shotgun.spread = tuning->supergun.spread = 0;
    stage_confront(stage, distance, 180);
    return stage;
}

static float damage_of_shot(Stage *stage, Vec3 point) {
    float before = stage->minotaur->health;
    stage_shoot(stage, point);
    return before - stage->minotaur->health;
}

static float damage_to_chest(Stage *stage) {
    return damage_of_shot(stage, guardian_chest(stage->minotaur, stage->world));
}

TEST(near_shots_hurt_more_than_far_ones_with_either_gun) {
    for (int has_balm = 0; has_balm <= 1; has_balm++) {
        float nearer = FLT_MAX;
        for (int metres = 3; metres <= 33; metres += 5) {
            Stage *stage = target_practice(DIFFICULTY_NORMAL, (float)metres);
            stage->state->has_balm = has_balm;
            float damage = damage_to_chest(stage);
            assert_between(damage, 1, nearer - 1);
            nearer = damage;
        }
    }
}

TEST(a_shot_does_nothing_past_its_range) {
    Stage *stage = target_practice(DIFFICULTY_NORMAL, stage_world()->tuning.shotgun.range + 2);
    assert_near(damage_to_chest(stage), 0, 0);
    assert_int_equal(stage->counts[EVENT_PELLET_SPENT], stage->world->tuning.shotgun.pellets);
}

static float harm_of(void (*launch)(TaleState *, Vec3, Vec3), Difficulty difficulty,
                     float distance) {
    Stage *stage = stage_plain(difficulty);
    float before = stage->mark->health;
    launch(stage->state, vec3_add(mark_chest(stage->mark), v3(distance, 0, 0)), v3(-12, 0, 0));
    stage_await(stage, EVENT_MARK_HURT, 3);
    return before - stage->mark->health;
}

TEST(enemies_hurt_less_from_afar_too) {
    assert_true(harm_of(missiles_throw_fireball, DIFFICULTY_NORMAL, 4) >
                harm_of(missiles_throw_fireball, DIFFICULTY_NORMAL, 16));
    assert_true(harm_of(missiles_spit_droplet, DIFFICULTY_NORMAL, 4) >
                harm_of(missiles_spit_droplet, DIFFICULTY_NORMAL, 16));
}

TEST(difficulty_sets_marks_health_his_damage_and_the_enemies) {
    for (Difficulty harder = DIFFICULTY_NORMAL; harder < DIFFICULTY_COUNT; harder++) {
        Difficulty easier = harder - 1;
        assert_true(stage_plain(easier)->mark->health > stage_plain(harder)->mark->health);
        assert_true(damage_to_chest(target_practice(easier, 12)) >
                    damage_to_chest(target_practice(harder, 12)));
        assert_true(harm_of(missiles_throw_fireball, easier, 8) <
                    harm_of(missiles_throw_fireball, harder, 8));
    }
}

TEST(god_mode_prevents_all_damage) {
    Stage *stage = stage_plain(DIFFICULTY_HARD);
    stage->state->setup.god = true;
    stage_confront(stage, 14, 0);
    missiles_spit_droplet(stage->state, vec3_raised(mark_chest(stage->mark), 2), v3(0, -9, 0));
    stage_await(stage, EVENT_FIREBALL_BURST, 8);
    stage_confront(stage, 4, 0);
    stage_await(stage, EVENT_MINOTAUR_LANDED, 8);
    assert_near(stage->mark->health, stage->world->tuning.hard.health, 0);
}

TEST(a_tree_stops_a_shot) {
    Stage *stage = target_practice(DIFFICULTY_NORMAL, 12);
    stage_plant(stage, vec3_lerp(stage->mark->feet, stage->minotaur->feet, 0.5f), 0.3f);
    assert_near(damage_to_chest(stage), 0, 0);
    assert_int_equal(stage->events.items[1].kind, EVENT_PELLET_HIT);
    assert_int_equal(stage->events.items[1].surface, SURFACE_WOOD);
    assert_near(flat_distance(stage->events.items[1].position, stage->mark->feet), 5.7, 0.01);
}

TEST(a_tree_behind_him_does_not) {
    Stage *stage = target_practice(DIFFICULTY_NORMAL, 12);
    stage_plant(stage, vec3_lerp(stage->mark->feet, stage->minotaur->feet, 1.3f), 0.3f);
    assert_true(damage_to_chest(stage) > 0);
}

TEST(a_shot_between_his_legs_misses_and_one_at_either_leg_hits) {
    for (int leg = -1; leg <= 1; leg++) {
        Stage *stage = target_practice(DIFFICULTY_NORMAL, 12);
        Vec3 point = vec3_add(stage->minotaur->feet, v3(0.58f * (float)leg, 0.7f, 0));
        assert_int_equal(damage_of_shot(stage, point) > 0, leg != 0);
    }
}

TEST(a_hit_follows_the_pose) {
    Stage *stage = target_practice(DIFFICULTY_NORMAL, 12);
    Actor standing = *stage->minotaur;
    Actor throwing = standing;
    throwing.animator.current = (ClipTime){
        actor_rig(stage->minotaur, stage->world)->clips[MINOTAUR_CLIP_THROW], 0.45f, false};
    Vec3 palm = guardian_palm(&throwing, stage->world);
    assert_near(damage_of_shot(stage, palm), 0, 0);
    *stage->minotaur = throwing;
    assert_true(damage_of_shot(stage, palm) > 0);
}

// The most that a gun can do: every pellet at the muzzle's full damage, as fast as it will fire.
static float lowest_health_under_fire(Difficulty difficulty, bool has_balm) {
    Stage *stage = stage_plain(difficulty);
    TaleTuning *tuning = &stage->world->tuning;
    tuning->shotgun.spread = tuning->supergun.spread = tuning->minotaur.warning_range = 0;
    tuning->far_damage = 1;
    tuning->shotgun.reload_time = tuning->supergun.reload_time = 0;
    stage->state->setup.god = true;
    stage->state->has_balm = has_balm;
    stage->input.buttons = BUTTON_FIRE;
    float lowest = FLT_MAX;
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND && lowest > 0; tick++) {
        stage_confront(stage, 4, 0);
        stage_step(stage);
        lowest = glm_min(lowest, stage->minotaur->health);
    }
    assert_int_equal(stage->state->shots_hit, stage->state->shots_fired);
    return lowest;
}

TEST(the_plain_gun_can_never_kill_him_and_the_super_gun_can) {
    const TaleTuning *tuning = &stage_world()->tuning;
    float one_shot = tuning->shotgun.pellets * tuning->shotgun.damage * tuning->easy.damage_dealt;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        assert_between(lowest_health_under_fire(difficulty, false),
                       tuning->minotaur.health - one_shot - 1, tuning->minotaur.health - 1);
        assert_near(lowest_health_under_fire(difficulty, true), 0, 0);
    }
}

TEST(the_gun_holds_a_few_shells_and_spares_never_run_out) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    const GunTuning *gun = &stage->world->tuning.shotgun;
    stage->input.buttons = BUTTON_FIRE;
    stage_await(stage, EVENT_FIRED, 2);
    for (int shot = 1; shot < 100; shot++) {
        float reload = shot % (int)gun->shells == 0 ? gun->reload_time : 0;
        assert_near(stage_await(stage, EVENT_FIRED, 5), gun->shot_time + reload,
                    2.1f * TICK_SECONDS);
    }
}

TEST(the_reload_button_fills_a_gun_that_is_not_full) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    stage->input.buttons = BUTTON_RELOAD;
    stage_wait(stage, 3);
    assert_int_equal(stage->counts[EVENT_RELOADING], 0);
    stage->mark->gun.shells = 2;
    stage_wait(stage, 3);
    assert_int_equal(stage->counts[EVENT_RELOADING], 1);
    assert_int_equal(stage->mark->gun.shells, stage->world->tuning.shotgun.shells);
}

static float widest_pellet(int buttons) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    stage->input.buttons = (uint8_t)buttons;
    stage_wait(stage, 1);
    Vec3 eye = mark_eye(stage->mark);
    Vec3 aim = direction_of(PI, 30 * DEGREES);
    float widest = 0;
    for (int shot = 0; shot < 200; shot++) {
        stage_shoot(stage, vec3_add(eye, aim));
        assert_at(direction_to(eye, stage->events.items[1].position), aim, 1e-3);
        for (int i = 1; i < stage->events.count; i++) {
            Vec3 way = direction_to(eye, stage->events.items[i].position);
            widest = glm_max(widest, vec3_distance(way, aim));
        }
    }
    return widest / DEGREES;
}

TEST(the_first_pellet_flies_true_and_crouching_tightens_the_rest) {
    const TaleTuning *tuning = &stage_world()->tuning;
    assert_near(widest_pellet(0), tuning->shotgun.spread, 0.1);
    assert_near(widest_pellet(BUTTON_CROUCH), tuning->shotgun.spread * tuning->mark.crouch_spread,
                0.1);
}
