// How Mark moves, and what stops him.
#include "games/tale/rules/mark.h"
#include "support/tale_stage.h"

static float speed_with(int forward, int right, int buttons) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    stage_put(stage, v3(0, 0, 80));
    stage->input = (Input){(int8_t)forward, (int8_t)right, .buttons = (uint8_t)buttons};
    stage_wait(stage, 1);
    Vec3 before = stage->mark->feet;
    stage_wait(stage, 1);
    return flat_distance(before, stage->mark->feet);
}

static void run_at(Stage *stage, Vec3 point) {
    stage_aim(stage, point);
    stage->input.forward = INT8_MAX;
    stage->input.buttons = BUTTON_SPRINT;
}

static void leap_on(Stage *stage) {
    stage_press(stage, stage->state->tick % 2 ? BUTTON_JUMP : 0);
}

TEST(he_walks_strafes_sprints_and_crouches_at_the_tuned_speeds) {
    const TaleTuning *tuning = &stage_world()->tuning;
    assert_near(speed_with(127, 0, 0), tuning->mark.walk_speed, 0.01);
    assert_near(speed_with(0, 127, 0), tuning->mark.walk_speed, 0.01);
    assert_near(speed_with(-128, -128, 0), tuning->mark.walk_speed, 0.01);
    assert_near(speed_with(64, 0, 0), tuning->mark.walk_speed / 2, 0.03);
    assert_near(speed_with(127, 0, BUTTON_SPRINT), tuning->mark.sprint_speed, 0.01);
    assert_near(speed_with(127, 0, BUTTON_SPRINT | BUTTON_CROUCH), tuning->mark.crouch_speed, 0.01);
}

TEST(he_jumps_once_for_each_press_and_falls_back) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    float ground = stage->mark->feet.y;
    float highest = ground;
    stage->input.buttons = BUTTON_JUMP;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        stage_step(stage);
        highest = glm_max(highest, stage->mark->feet.y);
    }
    assert_near(highest - ground, stage->world->tuning.mark.jump_height, 0.01);
    assert_near(stage->mark->feet.y, ground, 0);
    assert_int_equal(stage->counts[EVENT_JUMPED], 1);
    assert_int_equal(stage->counts[EVENT_LANDED], 1);
}

TEST(he_aims_short_of_straight_up_or_down) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    stage->input.pitch = INT16_MAX;
    stage_step(stage);
    assert_between(stage->mark->pitch / DEGREES, 80, 89);
    stage->input.pitch = INT16_MIN;
    stage_step(stage);
    assert_between(stage->mark->pitch / DEGREES, -89, -80);
}

TEST(he_follows_the_ground_up_and_down_the_trail) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    const Trail *trail = &stage->island->terrain.trails[2]; // to the temple
    stage_put(stage, trail->points[0]);
    for (int i = 1; i < trail->count; i++) {
        while (flat_distance(stage->mark->feet, trail->points[i]) > 1) {
            run_at(stage, trail->points[i]);
            stage_step(stage);
            Vec3 feet = stage->mark->feet;
            assert_near(feet.y, terrain_height(&stage->island->terrain, feet), 0);
            assert_between(stage->state->tick, 0, 30 * TICKS_PER_SECOND);
        }
    }
}

TEST(he_slides_round_a_trunk) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    Vec3 trunk = v3(0.05f, 0, 97);
    stage_plant(stage, trunk, 0.4f);
    stage_put(stage, v3(0, 0, 100));
    run_at(stage, v3(0, 0, 0));
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        stage_step(stage);
        assert_between(flat_distance(stage->mark->feet, trunk), 0.745, 20);
    }
    assert_between(stage->mark->feet.z, 80, 93);
}

TEST(he_slides_along_a_wall_without_catching_on_its_joints) {
    Stage *stage = stage_temple("-----------\n-M       TX\n-----------\n");
    run_at(stage, vec3_add(stage->mark->feet, v3(1, 0, -1)));
    stage_wait(stage, 1.5f);
    float sideways = stage->world->tuning.mark.sprint_speed * sqrtf(0.5f);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        stage_step(stage);
        assert_near(stage->mark->feet.z, TEMPLE_CELL + mark_body(stage->mark).radius, 0.003);
        assert_between(stage->mark->velocity.x, 0.9f * sideways, 1.01f * sideways);
    }
}

TEST(the_water_stops_him_on_every_shore) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        Vec3 outward = direction_of((float)degrees * DEGREES, 0);
        stage_put(stage, vec3_scale(outward, terrain_inland(&stage->island->terrain, outward) - 1));
        run_at(stage, vec3_scale(outward, 1000));
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
            leap_on(stage);
            assert_between(stage->mark->feet.y, -0.5, 4);
            assert_between(terrain_inland(&stage->island->terrain, stage->mark->feet), -2.6, 10);
        }
    }
}

TEST(the_barrier_holds_from_every_side_while_the_guardian_lives) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    stage->state->setup.god = stage->state->has_balm = true;
    stage->world->tuning.minotaur.sight = 0;
    Vec3 treasure = stage_device(stage, "rooster")->position;
    for (int degrees = 0; degrees < 360; degrees += 10) {
        stage_put(stage, vec3_along(treasure, direction_of((float)degrees * DEGREES, 0), 13));
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
            run_at(stage, treasure);
            stage->input.buttons |= tick % 2 ? BUTTON_USE : 0;
            leap_on(stage);
            assert_between(flat_distance(stage->mark->feet, treasure), BARRIER_RADIUS, 30);
        }
    }
    assert_int_equal(stage->state->phase, PHASE_PLAY);
    assert_true(stage->counts[EVENT_BARRIER_TOUCHED] > 0);
}

TEST(the_temple_stops_him_and_his_shots_until_it_is_gone) {
    for (int gone = 0; gone <= 1; gone++) {
        Stage *stage = stage_island(DIFFICULTY_NORMAL);
        const Device *door = stage_device(stage, "temple_door");
        Vec3 middle = v3(-48, 0, -78);
        stage_device_state(stage, "temple_gone")->on = gone;
        stage_device_state(stage, "temple")->on = true;
        stage_put(stage, door->exit.front);
        stage_shoot(stage, vec3_raised(door->position, 2));
        assert_int_equal(flat_distance(stage->events.items[1].position, door->position) < 0.1f,
                         !gone);
        run_at(stage, middle);
        stage_wait(stage, 2.1f);
        assert_int_equal(flat_distance(stage->mark->feet, middle) < 3, gone);
    }
}

TEST(the_island_has_its_trees_at_varied_sizes) {
    const Island *island = stage_world()->levels->island;
    int trees = 0;
    float least = FLT_MAX;
    float most = 0;
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        if (prop_is_tree(prop->kind)) {
            trees++;
            least = glm_min(least, prop->scale);
            most = glm_max(most, prop->scale);
            assert_true(terrain_inland(&island->terrain, prop->position) > 0);
            assert_true(solids_clearance(&stage_world()->levels->solids, prop->position) < 0);
        }
    }
    assert_between(trees, 500, 1000);
    assert_true(most > 2 * least);
}

TEST(healing_moss_heals_him_up_to_full_health_while_he_stands_on_it) {
    Stage *stage = stage_temple("-----\n-M+TX\n-----\n");
    const TaleTuning *tuning = &stage->world->tuning;
    stage->mark->health = 10;
    stage_wait(stage, 1);
    assert_near(stage->mark->health, 10, 0);
    stage_put(stage, temple_centre((Cell){2, 1}));
    stage_wait(stage, 1);
    assert_near(stage->mark->health, 10 + tuning->moss_healing, 0.01);
    stage_wait(stage, 60);
    assert_near(stage->mark->health, tuning->normal.health, 0);
}

TEST(breadcrumbs_lie_where_he_has_walked_and_the_newest_are_kept) {
    Stage *stage = stage_temple("--------\n-M    TX\n--------\n");
    Breadcrumbs *crumbs = &stage->state->breadcrumbs;
    run_at(stage, temple_centre((Cell){5, 1}));
    stage_wait(stage, 1);
    assert_between(crumbs->dropped, 5, 7);
    for (int i = 1; i < crumbs->dropped; i++) {
        assert_between(crumbs->points[i].x - crumbs->points[i - 1].x, 1, 1.5);
    }
    crumbs->dropped = MAX_BREADCRUMBS;
    stage_step(stage);
    assert_near(crumbs->points[0].x, stage->mark->feet.x, 0);
}
