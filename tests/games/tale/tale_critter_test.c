// The temple's critters.
#include "games/tale/rules/actors/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/missiles.h"
#include "support/tale_stage.h"

#define CORRIDOR "-----------\n-M  *    TX\n-----------\n"
// The critter is two cells from Mark, behind a wall.
#define HAIRPIN "-----\n-M-*-\n-   -\n-T---\n-X---\n"

static Actor *facing_mark(Stage *stage, float degrees_off) {
    Actor *critter = &stage->state->actors[0];
    critter->yaw = yaw_to(critter->feet, stage->mark->feet) + degrees_off * DEGREES;
    return critter;
}

static bool hurts_at(Vec3 offset) {
    Stage *stage = stage_temple("shotgun.spread = 0\n" CORRIDOR);
    Actor *critter = facing_mark(stage, 0);
    stage_shoot(stage, vec3_add(critter_eye(critter, stage->world), offset));
    return critter->health < stage->world->tuning.critter.health;
}

TEST(only_the_eye_takes_damage) {
    assert_int_equal(stage_rig(&WATCHER)->sphere_count, 1);
    assert_true(hurts_at(v3(0, 0, 0)));
    assert_true(hurts_at(v3(0, 0, 0.3f)));
    assert_true(hurts_at(v3(0, -0.3f, 0)));
    assert_false(hurts_at(v3(0, 0.55f, 0)));
    for (int tenths = -5; tenths <= 5; tenths++) {
        assert_false(hurts_at(v3(0, -0.7f, (float)tenths / 10)));
    }
}

TEST(a_shot_strikes_only_the_nearest_and_the_dead_are_no_cover) {
    Stage *stage = stage_temple("shotgun.spread = 0\nshotgun.pellets = 1\ncritter.health = 1\n"
                                "--------\n-M * *TX\n--------\n");
    const Actor *critters = stage->state->actors;
    stage_put(stage, temple_centre((Cell){1, 1}));
    stage_shoot(stage, critter_eye(&critters[1], stage->world));
    assert_int_equal(critters[0].mode, MODE_DEAD);
    assert_int_not_equal(critters[1].mode, MODE_DEAD);
    stage_shoot(stage, critter_eye(&critters[1], stage->world));
    assert_int_equal(critters[1].mode, MODE_DEAD);
    assert_int_equal(stage->state->kills, 2);
}

TEST(a_wall_stops_sight_and_shots_in_both_directions) {
    Stage *stage = stage_temple("critter.hearing = 0\ncritter.sight_angle = 180\n" HAIRPIN);
    Actor *critter = facing_mark(stage, 0);
    Vec3 eye = critter_eye(critter, stage->world);
    stage_shoot(stage, eye);
    missiles_spit_droplet(stage->state, eye,
                          vec3_scale(direction_to(eye, mark_chest(stage->mark)), 11));
    stage_wait(stage, 5);
    assert_near(critter->health, stage->world->tuning.critter.health, 0);
    assert_int_equal(stage->counts[EVENT_CRITTER_ALERTED], 0);
    assert_int_equal(stage->counts[EVENT_DROPLET_LANDED], 1);
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

static bool notices(float distance, float degrees_off, int buttons) {
    Stage *stage = stage_temple("-----------\n-M      *TX\n-----------\n");
    stage_put(stage, vec3_add(stage->state->actors[0].feet, v3(-distance, 0, 0)));
    facing_mark(stage, degrees_off);
    stage_press(stage, buttons);
    return stage->counts[EVENT_CRITTER_ALERTED] > 0;
}

TEST(it_sees_out_to_a_set_distance_and_mark_can_sneak_by_crouched_or_behind_it) {
    float sight = stage_world()->tuning.critter.sight;
    assert_true(notices(sight - 0.1f, 0, 0));
    assert_false(notices(sight + 0.1f, 0, 0));
    assert_false(notices(0.6f * sight, 0, BUTTON_CROUCH));
    assert_true(notices(0.3f * sight, 0, BUTTON_CROUCH));
    assert_false(notices(2, 180, 0));
}

TEST(each_droplet_of_a_spray_hits_or_misses_on_its_own) {
    Stage *stage = stage_temple(CORRIDOR);
    facing_mark(stage, 0);
    stage_await(stage, EVENT_CRITTER_SPRAYED, 1);
    int droplets = stage->state->droplet_count;
    assert_between(droplets, 24, 60);
    stage_wait(stage, 1.5f);
    assert_between(stage->counts[EVENT_MARK_HURT], 1, droplets / 2.0);
    assert_int_equal(stage->mark->last_harm, HARM_SPRAY);
}

TEST(it_walks_toward_mark_between_sprays) {
    Stage *stage = stage_temple(CORRIDOR);
    const Actor *critter = facing_mark(stage, 0);
    const TaleTuning *tuning = &stage->world->tuning;
    stage_await(stage, EVENT_CRITTER_SPRAYED, 1);
    Vec3 before = critter->feet;
    stage_await(stage, EVENT_CRITTER_SPRAYED, 5);
    assert_near(before.x - critter->feet.x, tuning->critter.speed * tuning->critter.walk_time, 0.1);
}

TEST(one_that_loses_sight_of_him_stays_where_it_is) {
    Stage *stage = stage_temple(HAIRPIN);
    stage_put(stage, temple_centre((Cell){3, 2}));
    const Actor *critter = facing_mark(stage, 0);
    while (critter->mode != CRITTER_WALK) {
        assert_between(stage->state->tick, 0, 3 * TICKS_PER_SECOND);
        stage_step(stage);
    }
    Vec3 left_at = critter->feet;
    stage_put(stage, temple_centre((Cell){1, 1}));
    stage_wait(stage, 10);
    assert_at(critter->feet, left_at, 0);
}

TEST(one_that_hears_a_shot_nearby_comes_round_the_wall_to_look) {
    Stage *stage = stage_temple(HAIRPIN);
    stage_shoot(stage, v3(0, 0, 0));
    stage_await(stage, EVENT_CRITTER_ALERTED, 10);
    assert_true(stage->state->actors[0].feet.z > 2 * TEMPLE_CELL);

    Stage *deaf = stage_temple("critter.hearing = 5\n" HAIRPIN);
    stage_shoot(deaf, v3(0, 0, 0));
    stage_wait(deaf, 10);
    assert_at(deaf->state->actors[0].feet, temple_centre((Cell){3, 1}), 0);
}

TEST(mark_cannot_walk_through_a_living_critter) {
    Stage *stage = stage_temple("critter.sight = 0\n" CORRIDOR);
    Actor *critter = &stage->state->actors[0];
    for (int dead = 0; dead <= 1; dead++) {
        critter->mode = dead ? MODE_DEAD : CRITTER_WAIT;
        stage_put(stage, temple_centre((Cell){3, 1}));
        stage_aim(stage, critter->feet);
        stage->input.forward = INT8_MAX;
        float nearest = FLT_MAX;
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
            stage_step(stage);
            nearest = glm_min(nearest, flat_distance(stage->mark->feet, critter->feet));
        }
        assert_near(nearest, dead ? 0 : 0.9, 0.05);
    }
}

TEST(after_a_death_the_living_are_back_at_their_posts_and_the_dead_stay_dead) {
    Stage *stage = stage_temple("normal.health = 5\n--------\n-M *T* X\n--------\n");
    const Actor *living = facing_mark(stage, 0);
    Actor *dead = &stage->state->actors[1];
    dead->mode = MODE_DEAD;
    stage_await(stage, EVENT_MARK_DIED, 30);
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_at(living->feet, temple_centre((Cell){3, 1}), 0);
    assert_int_equal(living->mode, CRITTER_WAIT);
    assert_int_equal(dead->mode, MODE_DEAD);
    assert_int_equal(stage->state->droplet_count, 0);
}
