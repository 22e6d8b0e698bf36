// The beacons, what they draw and open, and the critters' breeds.
#include "games/tale/rules/actors/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"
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

static void kindle(Stage *stage, const Device *beacon) {
    use(stage, beacon->position, v3(0, 0, 2));
    assert_true(device_state(stage->state, stage->world, beacon).busy);
}

static void die_and_continue(Stage *stage) {
    stage->mark->health = 0;
    stage_await(stage, EVENT_MARK_DIED, 1);
    stage_command(stage, COMMAND_CONTINUE, 0);
}

TEST(a_lamp_draws_its_waves_in_turn_and_then_wakes_the_balm) {
    Stage *stage = stage_temple(HALL);
    Actor *far = &stage->state->actors[0];
    Actor *near = &stage->state->actors[1];
    Vec3 balm = stage_device(stage, "balm")->position;
    use(stage, balm, v3(-2, 0, 0));
    assert_false(stage->state->has_balm);
    assert_int_equal(near->mode, MODE_HIDDEN);

    kindle(stage, stage_device(stage, "lamp_1"));
    assert_int_equal(near->mode, CRITTER_RISE);
    stage_wait(stage, 2);
    assert_int_equal(far->mode, MODE_HIDDEN);
    near->mode = MODE_DEAD;
    stage_step(stage);
    assert_int_equal(far->mode, CRITTER_RISE);
    assert_false(stage_device_state(stage, "lamp_1")->on);
    far->mode = MODE_DEAD;
    stage->mark->health = 1;
    stage_step(stage);
    assert_near(stage->mark->health, 100, 0);
    use(stage, balm, v3(-2, 0, 0));
    assert_true(stage->state->has_balm);
}

TEST(a_temple_has_no_lamps_unless_its_header_asks) {
    Stage *stage = stage_temple(HALL + sizeof "temple.lamps = 1");
    assert_int_equal(stage->state->actors[1].mode, CRITTER_WAIT);
    use(stage, stage_device(stage, "balm")->position, v3(-2, 0, 0));
    assert_true(stage->state->has_balm);
}

TEST(the_dials_stay_frozen_until_all_three_beacons_burn_in_any_order) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    static const char *const BEACONS[] = {"ridge", "ring", "lake"};
    const Device *door = stage_device(stage, "temple_door");
    stage_clear_of(stage, ROLE_PACK);
    for (int beacon = COUNT_OF(BEACONS) - 1; beacon >= -1; beacon--) {
        stage_put(stage, door->exit.front);
        stage_aim(stage, door->position);
        stage->input.forward = INT8_MAX;
        stage_wait(stage, 4);
        stage->input.forward = 0;
        assert_ptr_equal(device_to_use(stage->mark, stage->state, stage->world), door);
        assert_int_equal(device_is_ready(door, stage->state, stage->world), beacon < 0);
        if (beacon >= 0) {
            use(stage, stage_device(stage, BEACONS[beacon])->position, v3(0, 0, 2));
        }
    }
}

TEST(every_beacon_is_a_safe_checkpoint_and_can_be_kindled_again_after_a_death) {
    static const char *const BEACONS[] = {"ridge",  "ring",   "lake",    "lamp_1",  "lamp_2",
                                          "lamp_3", "lamp_4", "nursery", "furnace", "gallery"};
    for (int i = 0; i < COUNT_OF(BEACONS); i++) {
        const Device *beacon = device_named(stage_world(), BEACONS[i]);
        Stage *stage = stage_world()->levels[beacon->level].cave ? stage_cave((Setup){.seed = 1})
                                                                 : stage_island(DIFFICULTY_HARD);
        beacon = stage_device(stage, BEACONS[i]);
        stage->state->level = beacon->level;
        kindle(stage, beacon);
        stage_wait(stage, 4);
        die_and_continue(stage);
        assert_at(stage->mark->feet,
                  level_ground(stage_level(stage), vec3_add(beacon->position, v3(0, 0, 2))), 0);
        int wounds = stage->counts[EVENT_MARK_HURT];
        stage_wait(stage, 22);
        assert_int_equal(stage->counts[EVENT_MARK_HURT], wounds);
        kindle(stage, beacon);
        stage_await(stage, EVENT_MARK_HURT, 15);
        arena_release(&test_arena);
    }
}

TEST(a_caverns_barrier_holds_until_its_beacon_burns) {
    static const char *const BEACONS[] = {"nursery", "furnace", "gallery"};
    for (int i = 0; i < 2 * COUNT_OF(BEACONS); i++) {
        Stage *stage = stage_cave((Setup){.seed = 1, .god = true});
        const Cave *cave = stage_level(stage)->cave;
        Vec3 beacon = stage_device(stage, BEACONS[i / 2])->position;
        int cavern = cave_cavern_at(cave, beacon);
        assert_true(cavern >= 0);
        stage_clear_of(stage, ROLE_SENTRY);
        if (i % 2) {
            use(stage, beacon, v3(0, 0, 2));
        }
        stage_put(stage, cave->bends[cavern].middle);
        for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
            Vec3 feet = stage->mark->feet;
            stage->input = input_moving(flat_direction_to(feet, cave_way_ahead(cave, feet, 3)), 0);
            stage->input.buttons = BUTTON_SPRINT;
            stage_step(stage);
        }
        assert_int_equal(cave_cavern_at(cave, stage->mark->feet), i % 2 ? -1 : cavern);
        arena_release(&test_arena);
    }
}

TEST(a_critter_in_a_carved_niche_lies_in_wait) {
    Stage *stage = stage_temple("-------=-\nXM  T  *=\n-------=-\n");
    const Actor *critter = &stage->state->actors[0];
    stage_put(stage, vec3_add(critter->feet, v3(-9, 0, 1)));
    stage_shoot(stage, critter_eye(critter, stage->world));
    stage_wait(stage, 2);
    assert_int_equal(critter->mode, MODE_HIDDEN);
    assert_int_equal(stage->state->shots_hit, 0);
    stage_put(stage, vec3_add(critter->feet, v3(-6, 0, 0)));
    assert_between(stage_await(stage, EVENT_CRITTER_SPRAYED, 3), CRITTER_RISE_SECONDS, 3);
}

TEST(a_hatchling_nips_unless_mark_backs_away) {
    for (int backs_away = 0; backs_away <= 1; backs_away++) {
        Stage *stage = stage_temple("XT      M  **\n-----------*-\n");
        Actor *critter = &stage->state->actors[0];
        stage->world->levels->actor_count = 1;
        assert_int_equal(critter_breed(critter), BREED_HATCHLING);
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
        Actor *critter = &stage->state->actors[0];
        assert_int_equal(critter_breed(critter), BREED_EMBER);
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
        stage_shoot(stage, critter_eye(&stage->state->actors[0], stage->world));
        stage_wait(stage, 1);
        assert_int_equal(stage->state->kills, has_balm ? 3 : 1);
    }
}

TEST(the_labyrinth_has_five_wings_and_its_way_out_is_quiet_until_the_balm_is_taken) {
    const TaleWorld *world = stage_world();
    const Level *level = level_named(world, "temple");
    const TempleMap *map = &level->temple->map;
    assert_int_equal(map->lamp_count, 4);
    for (int i = 0; i < map->lamp_count; i++) {
        assert_int_equal(temple_map_wing(map, map->lamps[i]), i);
    }
    Cell doorstep = temple_cell_at(device_named(world, "exit_1")->exit.front);
    assert_int_equal(temple_map_wing(map, doorstep), 4);
    const TaleState *without_balm = state_new(&test_arena, world);
    TaleState *with_balm = state_new(&test_arena, world);
    with_balm->has_balm = true;
    int waiting = 0;
    for (int i = 0; i < level->actor_count; i++) {
        Condition cue = world->spawns[level->first_actor + i].appears;
        waiting += !wire_allows(cue, without_balm, world) && wire_allows(cue, with_balm, world);
    }
    assert_between(waiting, 20, 30);
}

TEST(without_lamps_each_room_begins_a_wing_and_a_pillar_does_not_part_one) {
    const TempleMap *map =
        &stage_temple("   --   \n M    - \n   --   \nX-----T-\n")->world->levels->temple->map;
    assert_int_equal(temple_map_room(map, (Cell){3, 1}), 0);
    assert_int_equal(temple_map_room(map, (Cell){5, 0}), 2);
    assert_int_equal(temple_map_room(map, (Cell){7, 2}), 2);
    assert_int_equal(temple_map_wing(map, (Cell){7, 2}), 1);
}
