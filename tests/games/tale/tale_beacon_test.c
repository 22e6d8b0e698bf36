// The beacons, what they draw and open, and the critters' breeds.
#include "games/tale/rules/beacon.h"
#include "games/tale/rules/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/prowler.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/story.h"
#include "support/tale_stage.h"

static const char HALL[] = "temple.lamps = 1\n"
                           "*  *   \n"
                           "       \n"
                           "M  !   -\n"
                           "        T X\n"
                           "       \n";

static void use(Stage *stage, Vec3 thing, Vec3 offset) {
    stage_put(stage, vec3_add(thing, offset));
    stage_aim(stage, thing);
    stage_step(stage);
    stage_press(stage, BUTTON_USE);
    stage_step(stage);
}

static void kindle(Stage *stage, int beacon) {
    use(stage, stage->world->beacons[beacon], v3(0, 0, 2));
    assert_true(beacon_is_kindled(stage->state, beacon));
}

static void die_and_continue(Stage *stage) {
    stage->mark->health = 0;
    stage_await(stage, EVENT_MARK_DIED, 1);
    stage_command(stage, COMMAND_CONTINUE, 0);
}

TEST(a_lamp_draws_its_waves_in_turn_and_then_wakes_the_balm) {
    Stage *stage = stage_temple(HALL);
    Critter *far = &stage->state->critters[0];
    Critter *near = &stage->state->critters[1];
    Vec3 balm = temple_centre(stage->world->temple.balm);
    use(stage, balm, v3(-2, 0, 0));
    assert_false(stage->state->has_balm);
    assert_int_equal(near->mode, CRITTER_BURIED);

    kindle(stage, FIRST_TEMPLE_BEACON);
    assert_int_equal(near->mode, CRITTER_RISE);
    stage_wait(stage, 2);
    assert_int_equal(far->mode, CRITTER_BURIED);
    near->mode = CRITTER_DEAD;
    stage_step(stage);
    assert_int_equal(far->mode, CRITTER_RISE);
    assert_false(beacon_burns(stage->state, FIRST_TEMPLE_BEACON));
    far->mode = CRITTER_DEAD;
    stage->mark->health = 1;
    stage_step(stage);
    assert_near(stage->mark->health, 100, 0);
    use(stage, balm, v3(-2, 0, 0));
    assert_true(stage->state->has_balm);
}

TEST(a_temple_has_no_lamps_unless_its_header_asks) {
    Stage *stage = stage_temple(HALL + sizeof "temple.lamps = 1");
    assert_int_equal(stage->state->critters[1].mode, CRITTER_WAIT);
    use(stage, temple_centre(stage->world->temple.balm), v3(-2, 0, 0));
    assert_true(stage->state->has_balm);
}

TEST(the_dials_stay_frozen_until_all_three_beacons_burn_in_any_order) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    const Island *island = &stage->world->island;
    for (int i = 0; i < stage->state->prowler_count; i++) {
        stage->state->prowlers[i].mode = PROWLER_DEAD;
    }
    for (int beacon = ISLAND_BEACONS - 1; beacon >= -1; beacon--) {
        stage_put(stage, island->temple_front);
        stage_aim(stage, island->temple_door);
        stage->input.forward = INT8_MAX;
        stage_wait(stage, 4);
        stage->input.forward = 0;
        assert_int_equal(story_usable(stage->state, stage->world),
                         beacon >= 0 ? USABLE_FROZEN_DOOR : USABLE_TEMPLE_DOOR);
        if (beacon >= 0) {
            use(stage, island->beacons[beacon], v3(0, 0, 2));
        }
    }
}

TEST(every_beacon_is_a_safe_checkpoint_and_can_be_kindled_again_after_a_death) {
    for (int beacon = 0; beacon < BEACON_COUNT; beacon++) {
        Stage *stage = beacon_place(beacon) == PLACE_CAVE ? stage_cave((Setup){.seed = 1})
                                                          : stage_island(DIFFICULTY_HARD);
        stage->state->place = beacon_place(beacon);
        kindle(stage, beacon);
        stage_wait(stage, 4);
        die_and_continue(stage);
        assert_at(stage->mark->feet, beacon_checkpoint(stage->world, beacon).feet, 0);
        int wounds = stage->counts[EVENT_MARK_HURT];
        stage_wait(stage, 22);
        assert_int_equal(stage->counts[EVENT_MARK_HURT], wounds);
        kindle(stage, beacon);
        stage_await(stage, EVENT_MARK_HURT, 15);
        arena_release(&test_arena);
    }
}

TEST(a_caverns_barrier_holds_until_its_beacon_burns) {
    for (int i = 0; i < 2 * CAVE_BEACONS; i++) {
        Stage *stage = stage_cave((Setup){.seed = 1, .god = true});
        const Cave *cave = &stage->world->cave;
        const Cavern *cavern = &cave->caverns[i / 2];
        stage->state->critter_count = 0;
        if (i % 2) {
            use(stage, cavern->beacon, v3(0, 0, 2));
        }
        stage_put(stage, cave->bends[cavern->bend]);
        for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
            Vec3 feet = stage->mark->feet;
            stage->input = input_moving(flat_direction_to(feet, cave_way_ahead(cave, feet, 3)), 0);
            stage->input.buttons = BUTTON_SPRINT;
            stage_step(stage);
        }
        assert_int_equal(cave_cavern_at(cave, stage->mark->feet), i % 2 ? -1 : i / 2);
        arena_release(&test_arena);
    }
}

TEST(a_critter_in_a_carved_niche_lies_in_wait) {
    Stage *stage = stage_temple("-------=-\nXM  T  *=\n-------=-\n");
    const Critter *critter = &stage->state->critters[0];
    stage_put(stage, vec3_add(critter->feet, v3(-9, 0, 1)));
    stage_shoot(stage, critter_eye(critter, stage->world));
    stage_wait(stage, 2);
    assert_int_equal(critter->mode, CRITTER_BURIED);
    assert_int_equal(stage->state->shots_hit, 0);
    stage_put(stage, vec3_add(critter->feet, v3(-6, 0, 0)));
    assert_between(stage_await(stage, EVENT_CRITTER_SPRAYED, 3), CRITTER_RISE_SECONDS, 3);
}

TEST(a_hatchling_nips_unless_mark_backs_away) {
    for (int backs_away = 0; backs_away <= 1; backs_away++) {
        Stage *stage = stage_temple("XT      M  **\n-----------*-\n");
        Critter *critter = &stage->state->critters[0];
        stage->state->critter_count = 1;
        assert_int_equal(critter->breed, BREED_HATCHLING);
        critter->yaw = yaw_to(critter->feet, stage->mark->feet);
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND && critter->mode != CRITTER_SPRAY; tick++) {
            stage_step(stage);
        }
        stage->input = input_moving(v3((float)-backs_away, 0, 0), 0);
        stage_await(stage, EVENT_CRITTER_SPRAYED, 1);
        assert_near(stage->mark->health,
                    backs_away ? 100 : 100 - stage->world->tuning.hatchling.damage, 0);
    }
}

TEST(an_embers_fireball_hits_unless_mark_steps_aside) {
    for (int steps_aside = 0; steps_aside <= 1; steps_aside++) {
        Stage *stage =
            stage_temple("temple.lamps = 1\nXT      \n   M  *!\n -------\n   \n ! \n   \n---\n");
        Critter *critter = &stage->state->critters[0];
        assert_int_equal(critter->breed, BREED_EMBER);
        critter->yaw = yaw_to(critter->feet, stage->mark->feet);
        stage_await(stage, EVENT_FIREBALL_THROWN, 2);
        stage->input = input_moving(v3(0, 0, (float)-steps_aside), 0);
        stage_wait(stage, 1.2f);
        assert_int_equal(stage->mark->last_harm, steps_aside ? HARM_NONE : HARM_EMBER);
    }
}

TEST(one_kill_with_the_super_gun_bursts_a_whole_row) {
    for (int has_balm = 0; has_balm <= 1; has_balm++) {
        Stage *stage =
            stage_temple("critter.sight = 0\ncritter.hearing = 0\nXTM *\n----*\n----*\n");
        stage->state->has_balm = has_balm;
        stage_shoot(stage, critter_eye(&stage->state->critters[0], stage->world));
        stage_wait(stage, 1);
        assert_int_equal(stage->state->kills, has_balm ? 3 : 1);
    }
}

TEST(the_labyrinth_has_five_wings_and_its_way_out_is_quiet_until_the_balm_is_taken) {
    const TaleWorld *world = stage_world();
    const TempleMap *map = &world->temple;
    assert_int_equal(map->lamp_count, TEMPLE_BEACONS);
    for (int i = 0; i < map->lamp_count; i++) {
        assert_int_equal(temple_map_wing(map, map->lamps[i]), i);
    }
    assert_int_equal(temple_map_wing(map, map->doorstep), TEMPLE_BEACONS);
    int waiting = 0;
    for (int i = 0; i < map->critter_count; i++) {
        waiting += world->posts[i].cue == CUE_BALM;
    }
    assert_between(waiting, 20, 30);
}

TEST(without_lamps_each_room_begins_a_wing_and_a_pillar_does_not_part_one) {
    const TempleMap *map = &stage_temple("   --   \n M    - \n   --   \nX-----T-\n")->world->temple;
    assert_int_equal(temple_map_room(map, (Cell){3, 1}), 0);
    assert_int_equal(temple_map_room(map, (Cell){5, 0}), 2);
    assert_int_equal(temple_map_room(map, (Cell){7, 2}), 2);
    assert_int_equal(temple_map_wing(map, (Cell){7, 2}), 1);
}
