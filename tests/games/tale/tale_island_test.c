// What there is to find on the island: landmarks, herbs and the map.
#include "games/tale/rules/actors/prowler.h"
#include "games/tale/rules/ground/footing.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/explore.h"
#include "support/runs.h"
#include "support/tale_stage.h"

#include <string.h>

static const float RING_RADIUS = 7.5f;

static bool mark_can_stand_at(Vec3 point) {
    Footing footing = {level_place(stage_world()->levels, NULL)};
    return footing_is_open(&footing, mark_body(&(Mark){.feet = point}));
}

static Vec3 landmark(const char *name) {
    const Level *level = stage_world()->levels;
    for (int i = 0; i < level->landmark_count; i++) {
        if (strcmp(level->landmarks[i].words.text, name) == 0) {
            return level->landmarks[i].position;
        }
    }
    fail_msg("there is no landmark \"%s\"", name);
    return v3(0, 0, 0);
}

static Vec3 position_of(const char *device) {
    return device_named(stage_world(), device)->position;
}

static int count_near(const DeviceKind *kind, Vec3 point, float within) {
    int count = 0;
    EACH_DEVICE(device, stage_world(), stage_world()->levels) {
        count += device->kind == kind && flat_distance(point, device->position) < within;
    }
    return count;
}

static int herbs_taken(const TaleState *state) {
    int taken;
    devices_count(&HERB, state, stage_world(), &taken);
    return taken;
}

TEST(the_forest_keeps_off_the_lake_the_ring_and_the_top_of_the_ridge) {
    const Island *island = stage_world()->levels->island;
    int trees = 0;
    int standing_stones = 0;
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        float from_ring = flat_distance(prop->position, landmark("chart.stones"));
        assert_true(flat_distance(prop->position, landmark("chart.lake")) >
                    island->terrain.lake.radius);
        if (prop->kind == PROP_STANDING_STONE) {
            assert_near(from_ring, RING_RADIUS, 0.01);
            standing_stones++;
        } else if (prop_is_tree(prop->kind)) {
            assert_true(from_ring > RING_RADIUS &&
                        terrain_lookout_distance(&island->terrain, prop->position) > 12);
            trees++;
        }
    }
    assert_between(trees, 500, 1000);
    assert_between(standing_stones, 7, 12);
}

TEST(the_ice_is_level_to_its_edge) {
    const Island *island = stage_world()->levels->island;
    Vec3 lake = landmark("chart.lake");
    for (int i = 0; i < 360; i++) {
        float distance = island->terrain.lake.radius * (float)(1 + i % 4) / 4;
        Vec3 point = vec3_along(lake, direction_of((float)i * DEGREES, 0), distance);
        assert_near(terrain_height(&island->terrain, point), lake.y, 0.001);
    }
}

TEST(the_ridge_is_the_highest_ground_and_looks_over_it_to_the_cave_and_the_temple) {
    const Island *island = stage_world()->levels->island;
    Vec3 eye = vec3_raised(landmark("chart.ridge"), 1.6f);
    for (int i = 0; i < TERRAIN_POINTS * TERRAIN_POINTS; i++) {
        assert_true(island->terrain.heights[i / TERRAIN_POINTS][i % TERRAIN_POINTS] < eye.y);
    }
    const Vec3 sights[] = {position_of("rooster"), position_of("temple_door")};
    for (int i = 0; i < COUNT_OF(sights); i++) {
        Vec3 sight = vec3_raised(sights[i], 2);
        assert_true(terrain_ray(&island->terrain, ray_toward(eye, sight),
                                vec3_distance(eye, sight)) == RAY_MISS);
    }
}

static bool is_near_something(const TaleWorld *world, Vec3 point) {
    const float near = 12;
    bool found =
        flat_distance(point, position_of("rooster")) < world->tuning.minotaur.ground_radius ||
        flat_distance(point, position_of("temple_door")) < near ||
        count_near(&STONE, point, near) > 0 || count_near(&HERB, point, near) > 0;
    for (const Spawn *spawn = world->spawns; spawn < world->spawns + world->actor_count; spawn++) {
        found |=
            ACTOR_KINDS[spawn->kind] == &PROWLER && flat_distance(point, spawn->post.feet) < near;
    }
    return found;
}

// A walk may join the empty end of one trail to that of the next, so each has half the allowance.
TEST(no_walk_along_the_trails_goes_thirty_seconds_with_nothing_to_find) {
    const TaleWorld *world = stage_world();
    const Terrain *terrain = &world->levels->island->terrain;
    int longest = 0;
    for (const Trail *trail = terrain->trails; trail < terrain->trails + terrain->trail_count;
         trail++) {
        int metres = 0;
        Vec3 point = trail->points[0];
        for (int next = 1; next < trail->count;) {
            point = vec3_toward(point, trail->points[next], 1);
            next += flat_distance(point, trail->points[next]) == 0;
            metres = is_near_something(world, point) ? 0 : metres + 1;
            longest = int_max(longest, metres);
        }
    }
    print_message("the longest stretch with nothing near: %d m\n", longest);
    assert_between((float)longest / world->tuning.mark.walk_speed, 0, 15);
}

TEST(each_landmark_is_on_a_trail_with_a_stone_and_each_herb_is_off_the_trails) {
    const TaleWorld *world = stage_world();
    const Terrain *terrain = &world->levels->island->terrain;
    static const char *const LANDMARKS[] = {"chart.boat", "chart.stones", "chart.lake",
                                            "chart.ridge"};
    for (int i = 0; i < COUNT_OF(LANDMARKS); i++) {
        assert_int_equal(count_near(&STONE, landmark(LANDMARKS[i]), 15), 1);
        assert_between(terrain_trail_distance(terrain, landmark(LANDMARKS[i])), 0, 15);
    }
    EACH_DEVICE(herb, world, world->levels) {
        if (herb->kind == &HERB) {
            assert_between(terrain_trail_distance(terrain, herb->position),
                           2 * world->tuning.herb.reach, 25);
            assert_true(mark_can_stand_at(herb->position));
        }
    }
}

TEST(no_lair_is_in_a_haven_and_every_checkpoint_is) {
    const TaleWorld *world = stage_world();
    const Level *level = world->levels;
    for (const Spawn *spawn = world->spawns; spawn < world->spawns + world->actor_count; spawn++) {
        if (ACTOR_KINDS[spawn->kind] == &PROWLER) {
            assert_false(prowlers_shun(level, spawn->post.feet));
            assert_true(mark_can_stand_at(spawn->post.feet));
        }
    }
    Vec3 approach =
        vec3_add(position_of("rooster"), v3(0, 0, world->tuning.minotaur.approach_radius - 0.01f));
    const Vec3 checkpoints[] = {level->starts[0].spot.feet, position_of("temple_door"),
                                level->starts[1].spot.feet, approach};
    for (int i = 0; i < COUNT_OF(checkpoints); i++) {
        assert_true(prowlers_shun(level, checkpoints[i]));
    }
}

TEST(a_herb_waits_until_mark_is_hurt_and_heals_him_once) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    const TaleTuning *tuning = &stage->world->tuning;
    stage_put(stage, position_of("herb_1"));
    stage_wait(stage, 1);
    assert_int_equal(herbs_taken(stage->state), 0);
    stage->mark->health = 10;
    stage_wait(stage, 1);
    assert_near(stage->mark->health, 10 + tuning->herb.healing, 0);
    const TaleState *reloaded = stage_reloaded(stage);
    assert_int_equal(herbs_taken(reloaded), 1);
    assert_true(device_state(reloaded, stage->world, stage_device(stage, "herb_1")).on);
    assert_int_equal(stage->counts[EVENT_HERB_TAKEN], 1);

    stage->mark->health = tuning->normal.health - 1;
    stage_put(stage, position_of("herb_2"));
    stage_step(stage);
    assert_near(stage->mark->health, tuning->normal.health, 0);
}

TEST(a_herb_does_not_raise_the_dead) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    stage_put(stage, position_of("herb_1"));
    stage->mark->health = 0;
    stage_step(stage);
    assert_int_equal(stage->state->phase, PHASE_DEAD);
    assert_int_equal(herbs_taken(stage->state), 0);
}

TEST(the_map_fills_in_round_mark_and_far_from_the_ridge_and_outlives_him) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    Vec3 beach = stage_level(stage)->starts->spot.feet;
    float sight = stage->world->tuning.map.sight;
    stage_step(stage);
    assert_true(
        island_is_explored(stage->state, vec3_add(beach, v3(0, 0, EXPLORED_SQUARE - sight))));
    assert_false(
        island_is_explored(stage->state, vec3_add(beach, v3(0, 0, -EXPLORED_SQUARE - sight))));
    assert_false(island_is_explored(stage->state, v3(-1000, 0, 1000)));

    stage_put(stage, landmark("chart.ridge"));
    stage_wait(stage, 0.5f);
    stage->mark->health = 0;
    stage_await(stage, EVENT_MARK_DIED, 1);
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_true(island_is_explored(stage_reloaded(stage), position_of("rooster")));
    assert_false(island_is_explored(stage->state, landmark("chart.lake")));
}

// In god mode, and without firing, so that every pack that he meets stays alive and after him.
TEST(half_an_hour_of_roaming_the_trails_takes_under_two_megabytes) {
    if (SANITIZED) {
        skip();
    }
    Run *run = test_run(test_scenario(0, ""), (Setup){.seed = 3, .god = true});
    const TaleState *state = run->state;
    const Terrain *terrain = &stage_world()->levels->island->terrain;
    Random random = {2};
    Vec3 goal = state->marks->feet;
    while (run->tick < 30 * 60 * TICKS_PER_SECOND) {
        if (flat_distance(state->marks->feet, goal) < 2 ||
            run->tick % (40 * TICKS_PER_SECOND) == 0) {
            const Trail *trail = &terrain->trails[random_below(&random, terrain->trail_count)];
            goal = trail->points[random_below(&random, trail->count)];
        }
        Input input = {.forward = INT8_MAX};
        input.yaw =
            input_quantise(yaw_to(state->marks->feet, goal) + random_between(&random, 0, 0.01f));
        input.pitch = (int16_t)random_below(&random, 100);
        input.command = state->phase == PHASE_PLAY     ? COMMAND_NONE
                        : state->phase == PHASE_PUZZLE ? COMMAND_STEP_BACK
                                                       : COMMAND_CONTINUE;
        run_step(run, input);
    }
    size_t size = test_encode(run, RUN_FILE_REPLAY).size;
    print_message("half an hour on the island: %zu bytes\n", size);
    assert_between(size, 100000, 2000000);
}
