// The prowlers: how a pack wakes and hunts, and the warning and the counters of a lunge.
#include "games/tale/rules/actors/actors.h"
#include "games/tale/rules/actors/prowler.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "support/tale_stage.h"
#include <stdio.h>

#define LAIR v3(70, 0, 60)

static Actor *prowler_at(const Stage *stage, int index) {
    return stage->minotaur + 1 + index;
}

static Vec3 lair_of(const Stage *stage, int index) {
    return actor_spawn(prowler_at(stage, index), stage->world)->post.feet;
}

// They rest in a row, 2 m apart, and face south. Each takes the place of one that the plain lacks.
static void add_pack(Stage *stage, Vec3 point, int size) {
    Level *level = stage->world->levels;
    int leader = level->actor_count;
    for (int i = 0; i < size; i++) {
        int id = level->actor_count++;
        Spawn *spawn = &stage->world->spawns[id];
        assert_ptr_equal(ACTOR_KINDS[spawn->kind], &PROWLER);
        spawn->post = (Spot){level_ground(level, vec3_add(point, v3(2 * (float)i, 0, 0)))};
        spawn->leader = leader;
        actor_reset(stage->state, stage->world, &stage->state->actors[id]);
    }
}

// On the plain, past the first minute, with Mark `south` metres from the first of the pack.
static Stage *before_pack(int size, float south) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    stage->state->play_ticks = (int)stage->world->tuning.bite.lesson_time * TICKS_PER_SECOND;
    add_pack(stage, LAIR, size);
    stage_put(stage, vec3_add(LAIR, v3(0, 0, south)));
    return stage;
}

static int count_in(const Stage *stage, ProwlerMode mode) {
    int count = 0;
    EACH_ACTOR(const Actor, actor, stage->state, stage_level(stage)) {
        count += actor_kind(actor) == &PROWLER && actor->mode == (int)mode;
    }
    return count;
}

static float damage_taken(const Stage *stage) {
    return state_difficulty(stage->state, stage->world)->health - stage->mark->health;
}

static void shoot(Stage *stage, int index) {
    stage_shoot(stage, prowler_chest(prowler_at(stage, index), stage->world));
}

TEST(a_pack_wakes_together_and_leaves_the_next_pack_asleep) {
    Stage *stage = before_pack(3, stage_world()->tuning.prowler.sight - 0.05f);
    add_pack(stage, vec3_add(LAIR, v3(0, 0, -6)), 2);
    stage_step(stage);
    assert_int_equal(count_in(stage, PROWLER_STALK), 3);
    assert_int_equal(count_in(stage, PROWLER_REST), 2);
    assert_int_equal(stage->counts[EVENT_PROWLER_ALERTED], 1);
}

TEST(mark_can_creep_past_or_keep_behind_them_but_a_shot_is_heard) {
    const float places[] = {12, -5};
    for (int i = 0; i < COUNT_OF(places); i++) {
        Stage *stage = before_pack(2, places[i]);
        stage->input.buttons = places[i] > 0 ? BUTTON_CROUCH : 0;
        stage_wait(stage, 5);
        assert_int_equal(count_in(stage, PROWLER_REST), 2);
        assert_at(prowler_at(stage, 0)->feet, lair_of(stage, 0), 0);
        stage_shoot(stage, vec3_raised(stage->mark->feet, 50));
        assert_int_equal(count_in(stage, PROWLER_STALK), 2);
    }
}

TEST(a_wound_from_beyond_earshot_wakes_the_pack) {
    Stage *stage = before_pack(3, stage_world()->tuning.prowler.hearing + 3);
    shoot(stage, 0);
    assert_true(stage->counts[EVENT_PROWLER_HURT] > 0);
    assert_int_equal(count_in(stage, PROWLER_REST), 0);
}

TEST(a_pack_spreads_round_mark) {
    Stage *stage = before_pack(4, 15);
    stage->state->setup.god = true;
    stage->world->tuning.prowler.stalk_time = 60;
    stage_wait(stage, 2);
    int surrounded = 0;
    for (int second = 0; second < 20; second++) {
        stage_wait(stage, 1);
        float widest = 0;
        for (int i = 0; i < 4; i++) {
            const Actor *prowlers = prowler_at(stage, 0);
            assert_near(flat_distance(prowlers[i].feet, stage->mark->feet),
                        stage->world->tuning.prowler.circle_radius, 1.5);
            for (int k = 0; k < i; k++) {
                float apart = yaw_to(stage->mark->feet, prowlers[i].feet) -
                              yaw_to(stage->mark->feet, prowlers[k].feet);
                widest = glm_max(widest, fabsf(angle_wrap(apart)));
            }
        }
        surrounded += widest > PI / 2;
    }
    assert_between(surrounded, 18, 20);
}

TEST(they_take_turns_even_across_packs_and_every_lunge_follows_a_whole_snarl) {
    Stage *stage = before_pack(3, 10);
    add_pack(stage, vec3_add(LAIR, v3(-8, 0, 2)), 2);
    stage->state->setup.god = true;
    int snarled_ticks[5] = {0};
    int lunges[5] = {0};
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
        stage_step(stage);
        assert_between(count_in(stage, PROWLER_SNARL) + count_in(stage, PROWLER_LUNGE), 0, 1);
        for (int i = 0; i < COUNT_OF(lunges); i++) {
            const Actor *prowler = prowler_at(stage, i);
            if (prowler->mode == PROWLER_LUNGE && prowler->mode_time == 0) {
                assert_near((float)snarled_ticks[i] * TICK_SECONDS,
                            stage->world->tuning.prowler.snarl_time, 2 * TICK_SECONDS);
                lunges[i]++;
            }
            snarled_ticks[i] = prowler->mode == PROWLER_SNARL ? snarled_ticks[i] + 1 : 0;
        }
    }
    for (int i = 0; i < COUNT_OF(lunges); i++) {
        assert_between(lunges[i], 3, 6);
    }
    assert_near(stage->counts[EVENT_PROWLER_SNARLED], stage->counts[EVENT_PROWLER_LUNGED], 1);
}

TEST(a_lunge_bites_a_mark_who_stands_still_once) {
    for (int crouched = 0; crouched < 2; crouched++) {
        Stage *stage = before_pack(1, 8);
        stage->input.buttons = crouched ? BUTTON_CROUCH : 0;
        stage_await(stage, EVENT_PROWLER_LUNGED, 5);
        assert_near(damage_taken(stage), 0, 0);
        stage_wait(stage, 1);
        assert_near(damage_taken(stage), stage->world->tuning.bite.damage, 0.01);
        assert_int_equal(stage->mark->last_harm, HARM_BITE);
    }
}

TEST(a_walking_sidestep_begun_late_in_the_snarl_escapes_the_lunge) {
    for (int side = -1; side <= 1; side += 2) {
        Stage *stage = before_pack(1, 12);
        stage_await(stage, EVENT_PROWLER_SNARLED, 5);
        stage_wait(stage, 0.6f);
        stage_aim(stage, prowler_at(stage, 0)->feet);
        stage->input.right = (int8_t)(side * INT8_MAX);
        stage_await(stage, EVENT_PROWLER_LUNGED, 1);
        stage_wait(stage, 1);
        assert_near(damage_taken(stage), 0, 0);
    }
}

TEST(one_that_mark_has_walked_up_to_backs_off_before_it_snarls) {
    Stage *stage = before_pack(1, 1);
    stage->world->tuning.prowler.stalk_time = 0;
    stage_await(stage, EVENT_PROWLER_SNARLED, 5);
    assert_between(flat_distance(prowler_at(stage, 0)->feet, stage->mark->feet), 2, 6);
}

TEST(a_shot_stops_a_snarl_or_brings_down_a_lunge) {
    const TaleEvent moments[] = {EVENT_PROWLER_SNARLED, EVENT_PROWLER_LUNGED};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        Stage *stage = before_pack(1, 12);
        stage->world->tuning.shotgun.pellets = 1;
        stage_await(stage, moments[i], 5);
        stage_wait(stage, 0.1f);
        shoot(stage, 0);
        assert_int_equal(count_in(stage, PROWLER_FLINCH), 1);
        stage_wait(stage, 1.2f);
        assert_near(damage_taken(stage), 0, 0);
    }
}

TEST(a_trunk_stops_a_lunge_and_a_rock_is_no_refuge) {
    Stage *stage = before_pack(1, 12);
    stage_await(stage, EVENT_PROWLER_LUNGED, 5);
    stage_plant(stage, vec3_lerp(stage->mark->feet, prowler_at(stage, 0)->feet, 0.5f), 0.8f);
    stage_wait(stage, 1);
    assert_near(damage_taken(stage), 0, 0);

    stage = before_pack(1, 12);
    stage_add_solid(stage, solid_cylinder(stage->mark->feet, 1.5f, 1.4f, SURFACE_STONE));
    stage->mark->feet.y += 1.4f;
    stage_await(stage, EVENT_MARK_HURT, 6);
}

TEST(two_close_shots_kill_one_and_it_stays_dead_when_mark_dies) {
    Stage *stage = before_pack(2, 3);
    shoot(stage, 0);
    assert_int_equal(stage->state->kills, 0);
    shoot(stage, 0);
    assert_int_equal(stage->counts[EVENT_PROWLER_DIED], 1);
    assert_int_equal(stage->state->kills, 1);
    stage_await(stage, EVENT_MARK_DIED, 60);
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_int_equal(prowler_at(stage, 0)->mode, MODE_DEAD);
    assert_int_equal(prowler_at(stage, 1)->mode, PROWLER_REST);
    assert_at(prowler_at(stage, 1)->feet, lair_of(stage, 1), 0);
}

TEST(a_pack_that_is_outrun_goes_home_and_heals) {
    Stage *stage = before_pack(2, 19);
    shoot(stage, 0);
    stage->input = input_moving(v3(-1, 0, 0), 0);
    stage->input.buttons = BUTTON_SPRINT;
    stage_wait(stage, 8);
    stage->input = (Input){0};
    stage_wait(stage, 12);
    assert_near(damage_taken(stage), 0, 0);
    assert_int_equal(count_in(stage, PROWLER_REST), 2);
    assert_at(prowler_at(stage, 0)->feet, lair_of(stage, 0), 1.1);
    assert_near(prowler_at(stage, 0)->health, stage->world->tuning.prowler.health, 0);
}

// Mark crosses the edge again and again, so that some lunges are aimed across it.
TEST(they_keep_off_the_beach_the_temples_hill_and_the_minotaurs_ground) {
    const TaleTuning *tuning = &stage_world()->tuning;
    const Sphere havens[] = {
        {stage_world()->levels->starts->spot.feet, tuning->prowler.beach_radius},
        {v3(-48, 0, -78), tuning->prowler.temple_radius},
        {device_named(stage_world(), "rooster")->position, tuning->minotaur.approach_radius}};
    for (int i = 0; i < COUNT_OF(havens); i++) {
        Stage *stage = stage_plain(DIFFICULTY_NORMAL);
        Vec3 outward = v3(0, 0, i == 0 ? -1 : 1);
        Vec3 edge = vec3_along(havens[i].centre, outward, havens[i].radius);
        stage->state->setup.god = true;
        stage->world->tuning.prowler.sight_angle = 180;
        add_pack(stage, vec3_along(edge, outward, 8), 3);
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            stage_put(stage,
                      vec3_along(edge, outward,
                                 count_in(stage, PROWLER_SNARL) + count_in(stage, PROWLER_LUNGE)
                                     ? -2
                                     : 0.5f));
            stage_step(stage);
            for (int k = 0; k < 3; k++) {
                assert_false(prowlers_shun(stage_level(stage), prowler_at(stage, k)->feet));
            }
        }
        assert_between(stage->counts[EVENT_PROWLER_LUNGED], 3, 20);
    }
}

TEST(the_first_prowler_on_the_trail_is_alone_and_only_nips_in_the_first_minute) {
    Stage *stage = stage_island(DIFFICULTY_HARD);
    const Trail *trail = stage->island->terrain.trails; // from the beach
    stage->input.forward = INT8_MAX;
    stage_put(stage, trail->points[1]); // past the gully
    for (int point = 1; stage->counts[EVENT_PROWLER_ALERTED] == 0;) {
        assert_true(point < trail->count && stage->state->tick < 60 * TICKS_PER_SECOND);
        stage_aim(stage, trail->points[point]);
        stage_step(stage);
        point += flat_distance(stage->mark->feet, trail->points[point]) < 1;
    }
    assert_int_equal(count_in(stage, PROWLER_STALK), 1);
    stage->input.forward = 0;
    stage_await(stage, EVENT_MARK_HURT, 10);
    assert_near(damage_taken(stage),
                stage->world->tuning.bite.lesson_damage * stage->world->tuning.hard.damage_taken,
                0.01);

    // Someone who does nothing at all, on hard, has time to find the trigger.
    stage_wait(stage, 20);
    assert_int_equal(stage->state->phase, PHASE_PLAY);
}

TEST(a_prowler_from_a_file_is_moved_out_of_a_tree) {
    Stage *stage = before_pack(2, 30);
    Actor *prowler = prowler_at(stage, 0);
    prowler->feet.z += 10;
    stage_plant(stage, prowler->feet, 1);
    state_settle(stage->state, stage->world);
    assert_at(prowler->feet, lair_of(stage, 0), 0);
}

TEST(a_prowler_from_a_file_is_dropped_if_it_has_no_lair) {
    const char *const level = "level den\nground temple\n|-------\n|-     -\n|-------\n"
                              "start start cell 1 1\nexit out cell 1 1 wall west\n"
                              "prowler kept cell 4 1\n";
    char text[256];
    snprintf(text, sizeof text, "%sprowler gone cell 5 1\n", level);
    Stage *before = stage_text(text, (Setup){.seed = 1});
    Stage *after = stage_text(level, (Setup){.seed = 1});
    stage_actor(before, "kept")->health = 1;
    uint8_t bytes[4096];
    Serial writer = {.mode = SERIAL_WRITE, .bytes = bytes, .size = sizeof bytes};
    state_visit(&writer, before->state, before->world);
    Serial reader = {.mode = SERIAL_READ, .bytes = bytes, .size = writer.offset};
    state_visit(&reader, after->state, after->world);
    assert_false(writer.failed || reader.failed);
    state_settle(after->state, after->world);
    assert_int_equal(after->state->actor_count, 1);
    assert_near(stage_actor(after, "kept")->health, 1, 0);
}
