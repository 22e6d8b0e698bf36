// The Minotaur: every transition of his table, his sight, his fireballs and his leap.
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "support/tale_stage.h"

#define TUNED(number) (stage_world()->tuning.minotaur.number)

static const float MOMENT = 3 * TICK_SECONDS;

// Plays until he leaves his present mode, which must be for `next`. Gives the seconds that took.
static float expect_next(Stage *stage, MinotaurMode next, float limit) {
    int mode = stage->minotaur->mode;
    int ticks = 0;
    for (; stage->minotaur->mode == mode && (float)ticks * TICK_SECONDS < limit; ticks++) {
        stage_step(stage);
    }
    assert_int_equal(stage->minotaur->mode, next);
    return (float)ticks * TICK_SECONDS;
}

static void expect_no_change(Stage *stage, float seconds) {
    expect_next(stage, stage->minotaur->mode, seconds);
}

static const Waynet *his_net(const Stage *stage) {
    return actor_spawn(stage->minotaur, stage->world)->waynet;
}

// With nothing on his mind but the mode.
static void put_at_marker(Stage *stage, int marker, MinotaurMode mode) {
    Actor *minotaur = stage->minotaur;
    Vec3 feet = level_ground(stage_level(stage), his_net(stage)->markers[marker].position);
    *minotaur =
        (Actor){minotaur->id, minotaur->kind, feet, .mode = mode, .guardian.marker = marker};
}

static void shoot_him(Stage *stage) {
    stage_shoot(stage, guardian_chest(stage->minotaur, stage->world));
    assert_true(stage->minotaur->guardian.wound_time > 0);
}

static void put_from_treasure(Stage *stage, float distance) {
    Vec3 treasure = stage_device(stage, "rooster")->position;
    stage_put(stage, vec3_along(treasure, v3(0, 0, -1), distance));
}

static void blind_him(Stage *stage, bool blind) {
    stage->world->tuning.minotaur.sight = blind ? 0 : TUNED(sight);
}

// Brings him into a mode by the table's own transitions. Mark cannot be hurt.
static Stage *in_mode(MinotaurMode mode) {
    static const MinotaurMode WAYS[MINOTAUR_JUMP][4] = {
        [MINOTAUR_PATROL] = {MINOTAUR_PATROL},
        [MINOTAUR_CHASE] = {MINOTAUR_CHASE},
        [MINOTAUR_THROW] = {MINOTAUR_CHASE, MINOTAUR_THROW},
        [MINOTAUR_RECOVER] = {MINOTAUR_CHASE, MINOTAUR_THROW, MINOTAUR_RECOVER},
        [MINOTAUR_SEARCH] = {MINOTAUR_CHASE, MINOTAUR_SEARCH},
        [MINOTAUR_RETURN] = {MINOTAUR_CHASE, MINOTAUR_SEARCH, MINOTAUR_RETURN}};
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    stage->state->setup.god = true;
    for (const MinotaurMode *next = WAYS[mode]; stage->minotaur->mode != (int)mode; next++) {
        if (*next == MINOTAUR_CHASE) {
            stage_confront(stage, 28, 0);
        } else if (*next == MINOTAUR_SEARCH) {
            blind_him(stage, true);
            put_from_treasure(stage, TUNED(leash_radius) - 1);
        }
        expect_next(stage, *next, 30);
    }
    blind_him(stage, false);
    return stage;
}

// Near enough to hit him, on his ground, and out of his sight.
static void sneak_up(Stage *stage) {
    blind_him(stage, true);
    Vec3 inward =
        flat_direction_to(stage->minotaur->feet, stage_device(stage, "rooster")->position);
    stage_put(stage, vec3_along(stage->minotaur->feet, inward, 14));
}

static void step_into_view(Stage *stage) {
    sneak_up(stage);
    blind_him(stage, false);
    stage->minotaur->yaw = yaw_to(stage->minotaur->feet, stage->mark->feet);
}

TEST(idle_faces_the_treasure_and_then_patrols) {
    Stage *stage = in_mode(MINOTAUR_IDLE);
    Vec3 post = stage->minotaur->feet;
    stage->minotaur->yaw = 1;
    assert_near(expect_next(stage, MINOTAUR_PATROL, 60), TUNED(idle_time), MOMENT);
    assert_at(stage->minotaur->feet, post, 1e-4);
    assert_near(
        angle_wrap(stage->minotaur->yaw - yaw_to(post, stage_device(stage, "rooster")->position)),
        0, 1e-4);
}

TEST(patrol_walks_smoothly_between_near_waymarkers_and_then_idles) {
    Stage *stage = in_mode(MINOTAUR_PATROL);
    const Actor *minotaur = stage->minotaur;
    Vec3 treasure = stage_device(stage, "rooster")->position;
    int markers = 0;
    int ticks = 0;
    for (; minotaur->mode == MINOTAUR_PATROL && ticks < 60 * TICKS_PER_SECOND; ticks++) {
        Actor before = *minotaur;
        stage_step(stage);
        markers += minotaur->guardian.marker != before.guardian.marker;
        assert_between(fabsf(angle_wrap(minotaur->yaw - before.yaw)), 0,
                       1.01f * TUNED(turn_rate) * DEGREES * TICK_SECONDS);
        assert_between(flat_distance(minotaur->feet, treasure), 0, TUNED(patrol_radius) + 1);
        assert_between(waynet_distance(his_net(stage), minotaur->feet), 0, 1.2);
    }
    assert_int_equal(minotaur->mode, MINOTAUR_IDLE);
    assert_between(markers, 3, 6);
    assert_between((float)ticks * TICK_SECONDS, TUNED(patrol_time), TUNED(patrol_time) + 6);
}

static const MinotaurMode CALM_MODES[] = {MINOTAUR_IDLE, MINOTAUR_PATROL, MINOTAUR_SEARCH,
                                          MINOTAUR_RETURN};

TEST(idle_patrol_search_and_return_become_chase_when_he_sees_mark) {
    for (int i = 0; i < COUNT_OF(CALM_MODES); i++) {
        Stage *stage = in_mode(CALM_MODES[i]);
        step_into_view(stage);
        expect_next(stage, MINOTAUR_CHASE, MOMENT);
    }
}

TEST(idle_patrol_search_and_return_become_chase_when_he_is_hit) {
    for (int i = 0; i < COUNT_OF(CALM_MODES); i++) {
        Stage *stage = in_mode(CALM_MODES[i]);
        sneak_up(stage);
        expect_no_change(stage, 0.2f);
        shoot_him(stage);
        assert_int_equal(stage->minotaur->mode, MINOTAUR_CHASE);
    }
}

TEST(chase_roars_then_runs_into_range_and_throws) {
    Stage *stage = in_mode(MINOTAUR_CHASE);
    Vec3 post = stage->minotaur->feet;
    assert_int_equal(stage->counts[EVENT_MINOTAUR_ROARED], 1);
    stage_wait(stage, rig_seconds(actor_rig(stage->minotaur, stage->world), MINOTAUR_CLIP_ROAR));
    assert_at(stage->minotaur->feet, post, 1e-4);
    expect_next(stage, MINOTAUR_THROW, 5);
    assert_near(flat_distance(stage->minotaur->feet, stage->mark->feet), TUNED(throw_range), 0.2);
}

TEST(chase_does_not_throw_without_a_clear_line) {
    Stage *stage = in_mode(MINOTAUR_IDLE);
    stage_confront(stage, 14, 0);
    expect_next(stage, MINOTAUR_CHASE, MOMENT);
    stage->world->tuning.minotaur.run_speed = 0;
    stage_plant(stage, vec3_lerp(stage->mark->feet, stage->minotaur->feet, 0.15f), 0.6f);
    assert_near(expect_next(stage, MINOTAUR_SEARCH, 10), TUNED(lose_time), MOMENT);
    assert_int_equal(stage->counts[EVENT_FIREBALL_KINDLED], 0);
}

TEST(throw_recover_and_throw_again) {
    Stage *stage = in_mode(MINOTAUR_THROW);
    expect_next(stage, MINOTAUR_RECOVER, 3);
    assert_int_equal(stage->counts[EVENT_FIREBALL_THROWN], 1);
    assert_near(expect_next(stage, MINOTAUR_THROW, 3), TUNED(recover_time), MOMENT);
}

TEST(recover_becomes_chase_when_mark_runs_off) {
    Stage *stage = in_mode(MINOTAUR_RECOVER);
    stage_confront(stage, TUNED(throw_range) + 4, 0);
    expect_next(stage, MINOTAUR_CHASE, MOMENT);
    assert_int_equal(stage->counts[EVENT_MINOTAUR_ROARED], 1);
}

TEST(recover_becomes_chase_when_mark_hides) {
    Stage *stage = in_mode(MINOTAUR_RECOVER);
    stage_plant(stage, vec3_lerp(stage->mark->feet, stage->minotaur->feet, 0.15f), 0.6f);
    expect_next(stage, MINOTAUR_CHASE, TUNED(recover_time) / 2);
}

TEST(search_goes_to_where_he_last_saw_mark_and_then_returns) {
    Stage *stage = in_mode(MINOTAUR_CHASE);
    Vec3 seen_at = stage->mark->feet;
    blind_him(stage, true);
    stage->world->tuning.minotaur.lose_time = 0;
    stage->world->tuning.minotaur.search_time = 20;
    stage_confront(stage, 20, 180);
    expect_next(stage, MINOTAUR_SEARCH, 5);
    assert_near(expect_next(stage, MINOTAUR_RETURN, 30), 20, MOMENT);
    assert_between(flat_distance(stage->minotaur->feet, seen_at), 0, 6);
}

TEST(search_goes_to_a_shot_that_he_hears) {
    Stage *stage = in_mode(MINOTAUR_SEARCH);
    stage->world->tuning.minotaur.search_time = 60;
    sneak_up(stage);
    Vec3 fired_at = stage->mark->feet;
    stage_shoot(stage, vec3_add(fired_at, v3(1, 50, 0)));
    put_from_treasure(stage, TUNED(leash_radius) - 1);
    expect_no_change(stage, 20);
    assert_between(flat_distance(stage->minotaur->feet, fired_at), 0, 6);
}

TEST(return_heals_fast_and_ends_in_idle_before_the_treasure) {
    Stage *stage = in_mode(MINOTAUR_RETURN);
    stage_put(stage, stage_level(stage)->starts->spot.feet);
    stage->minotaur->health = 1;
    stage->minotaur->guardian.wound_time = 10;
    stage_wait(stage, 1);
    assert_near(stage->minotaur->health, 1 + TUNED(return_healing), 1);
    assert_true(TUNED(return_healing) > TUNED(regeneration));
    expect_next(stage, MINOTAUR_IDLE, 30);
    assert_between(flat_distance(stage->minotaur->feet, stage_device(stage, "rooster")->position),
                   6, 8);
}

// Puts him on his way home from the waymarker nearest a spot 20 m north of the treasure.
static Stage *returning_from_the_fringe(void) {
    Stage *stage = in_mode(MINOTAUR_RETURN);
    Vec3 treasure = stage_device(stage, "rooster")->position;
    Actor *minotaur = stage->minotaur;
    minotaur->guardian.marker = waynet_nearest(his_net(stage), vec3_add(treasure, v3(0, 0, -24)));
    minotaur->feet = level_ground(stage_level(stage),
                                  his_net(stage)->markers[minotaur->guardian.marker].position);
    minotaur->yaw = PI;
    put_from_treasure(stage, TUNED(ground_radius) + 6);
    return stage;
}

TEST(return_ignores_mark_until_he_is_back_on_the_guarded_ground) {
    expect_no_change(returning_from_the_fringe(), 2);
}

TEST(a_hit_from_the_fringe_turns_him_only_once_he_has_healed_for_a_while) {
    Stage *stage = returning_from_the_fringe();
    shoot_him(stage);
    expect_no_change(stage, 3.1f);
    shoot_him(stage);
    assert_int_equal(stage->minotaur->mode, MINOTAUR_CHASE);
}

TEST(mark_far_outside_the_guarded_ground_ends_a_fight_from_any_state) {
    for (MinotaurMode mode = MINOTAUR_CHASE; mode <= MINOTAUR_SEARCH; mode++) {
        Stage *stage = in_mode(mode);
        put_from_treasure(stage, TUNED(leash_radius) - 0.1f);
        stage_step(stage);
        assert_int_not_equal(stage->minotaur->mode, MINOTAUR_RETURN);
        put_from_treasure(stage, TUNED(leash_radius) + 0.1f);
        expect_next(stage, MINOTAUR_RETURN, MOMENT);
    }
}

TEST(mark_very_near_and_noticed_means_a_warning_and_then_jump_from_any_state) {
    for (MinotaurMode mode = MINOTAUR_IDLE; mode <= MINOTAUR_RETURN; mode++) {
        Stage *stage = in_mode(mode);
        stage->minotaur->guardian.warned_time = 0;
        stage_confront(stage, 4, 0);
        stage_await(stage, EVENT_MINOTAUR_WARNED, MOMENT);
        assert_near(stage_await(stage, EVENT_MINOTAUR_LEAPT, 5),
                    rig_seconds(actor_rig(stage->minotaur, stage->world), MINOTAUR_CLIP_PAW),
                    MOMENT);
        assert_int_equal(stage->minotaur->mode, MINOTAUR_JUMP);
    }
}

TEST(a_warning_is_finished_even_if_mark_flees_and_is_forgotten_while_he_is_away) {
    Stage *stage = in_mode(MINOTAUR_IDLE);
    stage_confront(stage, 8, 0);
    stage_await(stage, EVENT_MINOTAUR_WARNED, MOMENT);
    stage_put(stage, stage_level(stage)->starts->spot.feet);
    assert_near(expect_next(stage, MINOTAUR_RETURN, 5),
                rig_seconds(actor_rig(stage->minotaur, stage->world), MINOTAUR_CLIP_PAW), MOMENT);
    stage_wait(stage, TUNED(warning_memory));
    stage_confront(stage, 4, 0);
    stage_await(stage, EVENT_MINOTAUR_WARNED, MOMENT);
}

TEST(he_does_not_leap_at_mark_unnoticed) {
    Stage *stage = in_mode(MINOTAUR_IDLE);
    stage_confront(stage, 3, 180);
    expect_no_change(stage, TUNED(idle_time) - 1);
}

TEST(the_leap_is_fatal_on_every_difficulty) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Stage *stage = stage_plain(difficulty);
        stage_confront(stage, TUNED(leap_range) - 0.1f, 0);
        stage_await(stage, EVENT_MARK_DIED, 5);
        assert_int_equal(stage->mark->last_harm, HARM_LEAP);
        assert_int_equal(stage->counts[EVENT_MARK_HURT], 1);
    }
}

TEST(the_warning_leaves_a_slow_player_time_to_back_away) {
    Stage *stage = stage_plain(DIFFICULTY_HARD);
    stage_confront(stage, TUNED(warning_range) + 0.5f, 0);
    stage->input.forward = INT8_MAX;
    stage_await(stage, EVENT_MINOTAUR_WARNED, 1);
    stage_wait(stage, 0.75f);
    stage->input.forward = -INT8_MAX;
    stage_wait(stage, 3);
    assert_int_equal(stage->counts[EVENT_MINOTAUR_LEAPT], 0);
}

static Stage *sidestep_the_leap(Difficulty difficulty) {
    Stage *stage = stage_plain(difficulty);
    stage_confront(stage, 6, 0);
    stage_await(stage, EVENT_MINOTAUR_LEAPT, 5);
    stage_wait(stage, MINOTAUR_TAKE_OFF);
    stage->input.right = INT8_MAX;
    stage->input.buttons = BUTTON_SPRINT;
    stage_await(stage, EVENT_MINOTAUR_LANDED, 2);
    return stage;
}

TEST(a_well_timed_dodge_escapes_the_leap_on_easy_alone) {
    Stage *easy = sidestep_the_leap(DIFFICULTY_EASY);
    expect_next(easy, MINOTAUR_RECOVER, 2);
    assert_int_equal(easy->counts[EVENT_MARK_HURT], 0);
    assert_int_equal(sidestep_the_leap(DIFFICULTY_NORMAL)->state->phase, PHASE_DEAD);
    assert_int_equal(sidestep_the_leap(DIFFICULTY_HARD)->state->phase, PHASE_DEAD);
}

TEST(in_god_mode_jump_becomes_recover) {
    Stage *stage = in_mode(MINOTAUR_IDLE);
    stage_confront(stage, 4, 0);
    stage_await(stage, EVENT_MINOTAUR_LEAPT, 5);
    expect_next(stage, MINOTAUR_RECOVER, 3);
    assert_near(stage->mark->health, stage->world->tuning.normal.health, 0);
}

static bool notices(Stage *stage) {
    stage_wait(stage, 1);
    return stage->minotaur->mode != MINOTAUR_IDLE;
}

static Stage *standing_at(float distance, float degrees) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    stage_confront(stage, distance, degrees);
    return stage;
}

TEST(forty_four_degrees_is_seen_and_forty_six_is_not) {
    assert_true(notices(standing_at(20, 44)));
    assert_true(notices(standing_at(20, -44)));
    assert_false(notices(standing_at(20, 46)));
    assert_false(notices(standing_at(20, -46)));
}

TEST(he_sees_out_to_a_set_distance_which_crouching_shortens) {
    assert_true(notices(standing_at(TUNED(sight) - 0.1f, 0)));
    assert_false(notices(standing_at(TUNED(sight) + 0.1f, 0)));
    float crouched = TUNED(sight) * stage_world()->tuning.mark.crouch_visibility;
    for (int side = -1; side <= 1; side += 2) {
        Stage *stage = standing_at(crouched + 0.1f * (float)side, 0);
        stage->input.buttons = BUTTON_CROUCH;
        assert_int_equal(notices(stage), side < 0);
    }
}

TEST(a_hill_hides_mark_and_stops_his_shot) {
    Stage *stage = standing_at(20, 0);
    Vec3 between = vec3_lerp(stage->mark->feet, stage->minotaur->feet, 0.5f);
    int row = (int)((between.z + TERRAIN_HALF_WIDTH) / TERRAIN_CELL);
    for (int column = 0; column < TERRAIN_POINTS; column++) {
        stage->island->terrain.heights[row][column] += 3.5f;
    }
    stage_shoot(stage, guardian_chest(stage->minotaur, stage->world));
    assert_false(notices(stage));
    assert_int_equal(stage->state->shots_hit, 0);
}

TEST(in_a_fight_he_turns_to_mark_at_a_limited_rate) {
    Stage *stage = in_mode(MINOTAUR_RECOVER);
    stage_confront(stage, 13, 170);
    float yaw = stage->minotaur->yaw;
    stage_wait(stage, 0.5f);
    assert_near(angle_wrap(stage->minotaur->yaw - yaw), TUNED(turn_rate) / 2 * DEGREES, 0.01);
    stage_await(stage, EVENT_FIREBALL_THROWN, 3);
}

TEST(a_fireball_leaves_his_hand_and_hits_mark_standing_still) {
    Stage *stage = standing_at(15, 0);
    stage_await(stage, EVENT_FIREBALL_THROWN, 5);
    assert_at(stage->state->fireballs[0].position, guardian_palm(stage->minotaur, stage->world),
              0.3);
    assert_between(stage_await(stage, EVENT_MARK_HURT, 3), 0.8, 1.4);
    assert_int_equal(stage->mark->last_harm, HARM_FIREBALL);
}

TEST(a_fireball_can_be_dodged_at_a_walk_after_it_is_seen) {
    Stage *stage = standing_at(13, 0);
    stage_await(stage, EVENT_FIREBALL_THROWN, 5);
    stage_wait(stage, 0.3f);
    stage->input.right = INT8_MAX;
    stage_await(stage, EVENT_FIREBALL_BURST, 5);
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

TEST(a_tree_stops_a_fireball_and_its_blast) {
    Stage *stage = standing_at(15, 0);
    stage_await(stage, EVENT_FIREBALL_THROWN, 5);
    Vec3 toward = flat_direction_to(stage->mark->feet, stage->state->fireballs[0].position);
    stage_plant(stage, vec3_along(stage->mark->feet, toward, 0.7f), 0.3f);
    stage_await(stage, EVENT_FIREBALL_BURST, 2);
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

TEST(his_body_is_solid_while_he_lives_and_lies_still_once_he_is_dead) {
    Stage *stage = standing_at(3, 180);
    Vec3 post = stage->minotaur->feet;
    stage->input.forward = INT8_MAX;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        stage_step(stage);
        assert_between(flat_distance(stage->mark->feet, post), 1.34, 3);
    }
    stage->minotaur->mode = MODE_DEAD;
    stage_wait(stage, 1);
    assert_between(flat_distance(stage->mark->feet, post), 2, 5);
    assert_at(stage->minotaur->feet, post, 0.01);
}

TEST(every_waymarker_has_a_way_home_that_he_can_walk) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    for (int marker = 0; marker < his_net(stage)->count; marker++) {
        put_at_marker(stage, marker, MINOTAUR_RETURN);
        expect_next(stage, MINOTAUR_IDLE, 60);
        assert_int_equal(stage->minotaur->guardian.marker, WAYNET_HOME);
    }
}

// A leap may leave him off the net, with the cave or a tree between him and the nearest waymarker.
TEST(he_finds_his_way_home_from_wherever_he_lands) {
    Random random = {1};
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    stage->state->setup.god = true;
    Vec3 treasure = stage_device(stage, "rooster")->position;
    for (int seed = 0; seed < test_seeds(200); seed++) {
        Vec3 offset = vec3_scale(random_in_ball(&random), seed % 2 ? 16 : TUNED(leash_radius));
        stage_put(stage, vec3_add(treasure, offset));
        state_settle(stage->state, stage->world);
        int marker = waynet_nearest(his_net(stage), stage->mark->feet);
        put_at_marker(stage, marker, MINOTAUR_JUMP);
        Vec3 feet = stage->minotaur->feet;
        stage->minotaur->animator.current.clip =
            actor_rig(stage->minotaur, stage->world)->clips[MINOTAUR_CLIP_LEAP];
        stage_put(stage,
                  vec3_along(stage->mark->feet, flat_direction_to(feet, stage->mark->feet), 6));
        state_settle(stage->state, stage->world);
        expect_next(stage, MINOTAUR_RECOVER, 5);
        stage_put(stage, stage_level(stage)->starts->spot.feet);
        expect_next(stage, MINOTAUR_RETURN, MOMENT);
        expect_next(stage, MINOTAUR_IDLE, 60);
    }
}
