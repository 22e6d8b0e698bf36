// The cave: its rock, its chasms and low passages, and its part in the story.
#include "games/tale/rules/actors/critter.h"
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/ground/footing.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/story/goals.h"
#include "support/tale_stage.h"

static Stage *empty_cave(bool god) {
    Stage *stage = stage_cave((Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .god = god});
    stage_clear_of(stage, ROLE_SENTRY);
    return stage;
}

// Metres past its near end.
static float progress(const Stage *stage, const Crossing *crossing) {
    return vec3_dot(vec3_sub(stage->mark->feet, crossing_approach(crossing, 0)), crossing->onward);
}

static void walk_at(Stage *stage, const Crossing *crossing) {
    stage_put(stage, crossing_approach(crossing, 3));
    stage->input = input_moving(crossing->onward, 0);
}

static int count_crystals(const Cave *cave, Vec3 point, float within, int hue) {
    int count = 0;
    for (const Crystal *crystal = cave->crystals; crystal < cave->crystals + cave->crystal_count;
         crystal++) {
        count += flat_distance(crystal->position, point) < within &&
                 (hue == HUE_COUNT || crystal->hue == hue);
    }
    return count;
}

TEST(the_rock_is_closed_all_round_and_all_that_is_in_it_stands_in_the_open) {
    const Cave *cave = level_named(stage_world(), "cave")->cave;
    for (int z = 0; z < CAVE_POINTS_Z; z++) {
        for (int x = 0; x < CAVE_POINTS_X; x++) {
            bool at_edge = x == 0 || z == 0 || x == CAVE_POINTS_X - 1 || z == CAVE_POINTS_Z - 1;
            assert_true(!at_edge || cave->ceiling[z][x] <= cave->floor[z][x]);
        }
    }
    const Stage *stage = stage_cave((Setup){.seed = 1});
    Place place = level_place(stage_level(stage), NULL);
    Cast critters = stage_cast(stage, ROLE_SENTRY);
    for (int i = 0; i < critters.count; i++) {
        Body body = actor_body(critters.actors[i]);
        body.feet = actor_spawn(critters.actors[i], stage->world)->post.feet;
        assert_true(footing_is_clear(&place, NULL, body));
    }
    EACH_DEVICE(moss, stage->world, stage_level(stage)) {
        if (moss->kind == &MOSS) {
            assert_between(cave_room(cave, moss->position), MOSS_RADIUS, FLT_MAX);
        }
    }
}

TEST(crystals_light_the_whole_way_and_mark_each_hazard_in_its_own_colour) {
    const Cave *cave = level_named(stage_world(), "cave")->cave;
    for (Vec3 point = level_named(stage_world(), "cave")->starts->spot.feet;
         !cave_in_chamber(cave, point); point = cave_way_ahead(cave, point, 1)) {
        assert_true(
            count_crystals(cave, point, cave_cavern_at(cave, point) < 0 ? 10 : 15, HUE_COUNT) > 0);
    }
    for (int i = 0; i < cave->chasm_count; i++) {
        assert_int_equal(count_crystals(cave, crossing_approach(&cave->chasms[i], 1), 4, HUE_CHASM),
                         2);
    }
    for (int i = 0; i < cave->low_passage_count; i++) {
        Vec3 mouth = crossing_approach(&cave->low_passages[i], 1);
        assert_int_equal(count_crystals(cave, mouth, 4, HUE_LOW_PASSAGE), 2);
    }
}

TEST(each_chasm_can_be_seen_from_a_second_away_and_jumped_at_a_walk) {
    Stage *stage = empty_cave(false);
    const Cave *cave = stage_level(stage)->cave;
    Place place = state_place(stage->state, stage->world);
    for (const Crossing *chasm = cave->chasms; chasm < cave->chasms + cave->chasm_count; chasm++) {
        stage_put(stage, crossing_approach(chasm, 5));
        Vec3 down_it = vec3_raised(crossing_approach(chasm, 0.2f - chasm->length), -0.3f);
        assert_true(place_line_is_clear(&place, mark_eye(stage->mark), down_it));
        walk_at(stage, chasm);
        while (progress(stage, chasm) < 0) {
            stage_step(stage);
        }
        stage_press(stage, BUTTON_JUMP);
        stage_wait(stage, 1.2f);
        assert_between(progress(stage, chasm), chasm->length, FLT_MAX);
        assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
    }
}

TEST(a_fall_hurts_and_leaves_mark_on_the_near_side_until_one_kills_him) {
    for (int i = 0; i < level_named(stage_world(), "cave")->cave->chasm_count; i++) {
        Stage *stage = empty_cave(false);
        const Crossing *chasm = &stage_level(stage)->cave->chasms[i];
        walk_at(stage, chasm);
        stage_await(stage, EVENT_MARK_HURT, 3);
        assert_int_equal(stage->mark->last_harm, HARM_FALL);
        assert_near(stage->mark->health, 100 - stage->world->tuning.fall_damage, 0.01);
        assert_between(progress(stage, chasm), -5, -2);
        stage_await(stage, EVENT_MARK_DIED, 20);
        stage_command(stage, COMMAND_CONTINUE, 0);
        assert_at(stage->mark->feet, stage_level(stage)->starts->spot.feet, 0);
    }
}

TEST(a_god_climbs_out_of_a_chasm_too) {
    Stage *stage = empty_cave(true);
    walk_at(stage, &stage_level(stage)->cave->chasms[0]);
    stage_await(stage, EVENT_ARRIVED, 3);
    assert_near(stage->mark->health, 100, 0);
    assert_null(cave_chasm_at(stage_level(stage)->cave, stage->mark->feet));
}

TEST(a_low_passage_stops_mark_until_he_crouches_and_keeps_him_down_until_he_is_through) {
    Stage *stage = empty_cave(false);
    const Cave *cave = stage_level(stage)->cave;
    for (int i = 0; i < cave->low_passage_count; i++) {
        const Crossing *passage = &cave->low_passages[i];
        walk_at(stage, passage);
        stage_wait(stage, 2);
        assert_between(progress(stage, passage), -1, 0);
        stage->input.buttons = BUTTON_CROUCH;
        stage_wait(stage, 1);
        stage->input.buttons = 0;
        for (int tick = 0; progress(stage, passage) < passage->length; tick++) {
            assert_true(stage->mark->crouched && tick < 5 * TICKS_PER_SECOND);
            assert_true(mark_eye(stage->mark).y < cave_ceiling(cave, stage->mark->feet));
            stage_step(stage);
        }
        stage_wait(stage, 0.5f);
        assert_false(stage->mark->crouched);
    }
}

TEST(a_critter_stops_at_the_lip_of_a_chasm) {
    Stage *stage = empty_cave(true);
    const Crossing *chasm = &stage_level(stage)->cave->chasms[1];
    Actor *critter = stage_actor(stage, "way_1");
    critter->mode = CRITTER_WALK;
    critter->feet =
        cave_ground(stage_level(stage)->cave, crossing_approach(chasm, -chasm->length - 3));
    stage_put(stage, crossing_approach(chasm, 3));
    stage_wait(stage, 12);
    assert_true(stage->counts[EVENT_CRITTER_SPRAYED] > 1);
    assert_at(critter->feet, crossing_approach(chasm, -chasm->length - 0.55f), 0.3);
}

TEST(moss_heals) {
    Stage *stage = empty_cave(false);
    stage->mark->health = 10;
    stage_put(stage, stage_device(stage, "moss_1")->position);
    stage_wait(stage, 1);
    assert_near(stage->mark->health, 10 + stage->world->tuning.moss_healing, 0.1);
}

TEST(nothing_attacks_mark_while_he_waits_at_either_checkpoint) {
    Stage *stage = stage_cave((Setup){.seed = 1, .difficulty = DIFFICULTY_HARD});
    stage_wait(stage, 25);
    stage_put(stage, vec3_add(stage_device(stage, "at_threshold")->position, v3(1, 0, 1)));
    stage_await(stage, EVENT_CHECKPOINT, 1);
    stage->mark->health = 0;
    stage_await(stage, EVENT_MARK_DIED, 1);
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_at(stage->mark->feet, stage_device(stage, "at_threshold")->position, 0);
    stage_wait(stage, 25);
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
}

TEST(the_cave_is_shut_until_the_minotaur_has_fled_into_it) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    TaleState *state = stage->state;
    Vec3 mouth = stage_device(stage, "cave_mouth")->position;
    state->has_balm = true;
    stage->minotaur->mode = MODE_DEAD;
    stage_put(stage, vec3_add(mouth, v3(0, 0, 0.5f)));
    stage_aim(stage, vec3_add(mouth, v3(0, 0, -5)));
    stage_press(stage, BUTTON_USE);
    assert_string_equal(stage_level(stage)->name, "island");
    stage_await(stage, EVENT_BARRIER_FELL, 10);
    assert_string_equal(stage->world->scenes[state->scene].name, "flight");
    assert_true(stage_device_state(stage, "barrier")->on);
    assert_false(device_exists(stage_device(stage, "rooster"), state, stage->world));
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_string_equal(goal_now(state, stage->world)->name, "enter_cave");
    assert_ptr_equal(device_to_use(stage->mark, state, stage->world),
                     stage_device(stage, "cave_mouth"));
    stage_press(stage, BUTTON_USE);
    assert_string_equal(goal_now(state, stage->world)->name, "cross_cave");

    stage_put(stage, vec3_add(stage_level(stage)->cave->chamber.middle, v3(0, 0, -22)));
    stage_step(stage);
    assert_int_equal(state->phase, PHASE_SCENE);
    assert_string_equal(stage->world->scenes[state->scene].name, "rising");
    assert_string_equal(goal_now(state, stage->world)->name, "slay_inferno");
}

TEST(settling_mends_a_cave_that_could_not_be_finished) {
    Stage *stage = empty_cave(false);
    TaleState *state = stage->state;
    const Cave *cave = stage_level(stage)->cave;
    Actor *first_form = stage_actor(stage, "minotaur");
    first_form->mode = INFERNO_CHARGE;
    stage->minotaur->feet = stage_level(stage)->starts->spot.feet;
    state->checkpoint.feet = cave->chasms[0].middle;
    stage->mark->feet = v3(2, 0, 190);
    state_settle(state, stage->world);
    assert_int_equal(first_form->mode, MINOTAUR_IDLE);
    assert_at(stage->minotaur->feet, actor_spawn(stage->minotaur, stage->world)->post.feet, 0);
    assert_between(cave_room(cave, stage->mark->feet), 0.3, FLT_MAX);

    stage->mark->health = 0;
    stage_await(stage, EVENT_MARK_DIED, 1);
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_at(stage->mark->feet, stage_level(stage)->starts->spot.feet, 0);
}
