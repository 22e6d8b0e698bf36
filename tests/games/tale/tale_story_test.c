// The way through the game: scenes, the puzzle, doors, checkpoints and endings.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/story/goals.h"
#include "support/tale_progress.h"

static void assert_scene(const Stage *stage, const char *scene) {
    assert_int_equal(stage->state->phase, PHASE_SCENE);
    assert_string_equal(stage->world->scenes[stage->state->scene].name, scene);
}

static void walk_to(Stage *stage, Vec3 point, float seconds) {
    stage_aim(stage, point);
    stage->input.forward = INT8_MAX;
    stage_wait(stage, seconds);
    stage->input.forward = 0;
}

static void assert_objective(const Stage *stage, const char *key) {
    assert_string_equal(goal_now(stage->state, stage->world)->objective.text, key);
}

static Stage *at_the_dials(void) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    progress_light_beacons(stage, "island");
    stage_put(stage, stage_device(stage, "temple_door")->exit.front);
    walk_to(stage, stage_device(stage, "temple_door")->position, 4);
    assert_scene(stage, "temple");
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_int_equal(stage->state->phase, PHASE_PUZZLE);
    return stage;
}

static void solve_by_hints(Stage *stage) {
    const Puzzle *puzzle = &stage->state->puzzle;
    for (int turns = 0; !puzzle_is_solved(puzzle); turns++) {
        assert_between(turns, 0, 2 * PUZZLE_DIALS);
        stage_command(stage, COMMAND_HINT, 0);
        stage_command(stage, puzzle->hint_turn > 0 ? COMMAND_TURN : COMMAND_TURN_BACK,
                      puzzle->hint_dial);
    }
}

TEST(every_scrambled_puzzle_needs_solving_and_can_be_solved) {
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Puzzle puzzle = puzzle_scramble(&(Random){seed});
        int linked = 0;
        for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
            linked += puzzle.links[dial] != 1 << dial;
        }
        assert_between(linked, 3, PUZZLE_DIALS);
        int turns = 0;
        for (; !puzzle_is_solved(&puzzle) && turns < 100; turns++) {
            puzzle_hint(&puzzle);
            assert_between(puzzle.hint_dial, 0, PUZZLE_DIALS - 1);
            puzzle_turn(&puzzle, puzzle.hint_dial, puzzle.hint_turn);
        }
        assert_between(turns, PUZZLE_DIALS, 2 * PUZZLE_DIALS);
    }
}

// Only by what the screen shows: set a dial that no chain from an unset one leads to, and go on.
TEST(the_dials_can_be_set_by_reading_their_chains_and_a_hint_is_never_for_one_at_noon) {
    for (uint64_t seed = 0; seed < 500; seed++) {
        Puzzle puzzle = puzzle_scramble(&(Random){seed});
        int set = 0;
        for (int look = 0; look < PUZZLE_DIALS * PUZZLE_DIALS; look++) {
            int dial = look % PUZZLE_DIALS;
            bool is_driven = false;
            for (int other = 0; other < PUZZLE_DIALS; other++) {
                is_driven |=
                    other != dial && !(set & 1 << other) && puzzle.links[other] & 1 << dial;
            }
            while (!is_driven && puzzle.quarters[dial] != 0) {
                puzzle_hint(&puzzle);
                assert_int_not_equal(puzzle.quarters[puzzle.hint_dial], 0);
                puzzle_turn(&puzzle, dial, 1);
            }
            set |= !is_driven << dial;
        }
        assert_true(puzzle_is_solved(&puzzle));
    }
}

TEST(the_dials_reset_and_mark_can_step_back_and_return) {
    Stage *stage = at_the_dials();
    const Puzzle *puzzle = &stage->state->puzzle;
    Puzzle found = *puzzle;
    stage_command(stage, COMMAND_TURN, PUZZLE_DIALS);
    assert_memory_equal(puzzle, &found, sizeof found);
    stage_command(stage, COMMAND_TURN, 2);
    assert_int_equal(puzzle->quarters[2], (found.quarters[2] + 1) % PUZZLE_QUARTERS);
    stage_command(stage, COMMAND_RESET_DIALS, 0);
    assert_memory_equal(puzzle, &found, sizeof found);

    stage_command(stage, COMMAND_STEP_BACK, 0);
    walk_to(stage, stage_device(stage, "temple_door")->position, 3);
    assert_int_equal(stage->state->phase, PHASE_PLAY);
    assert_string_equal(stage_level(stage)->name, "island");
    stage_press(stage, BUTTON_USE);
    assert_int_equal(stage->state->phase, PHASE_PUZZLE);
}

TEST(only_a_solved_puzzle_opens_the_temple) {
    Stage *stage = at_the_dials();
    stage_command(stage, COMMAND_CONTINUE, 0);
    stage_wait(stage, 10);
    assert_string_equal(stage_level(stage)->name, "island");
    solve_by_hints(stage);
    stage_await(stage, EVENT_DOOR_OPENED, 3);
    assert_string_equal(stage_level(stage)->name, "temple");
    assert_at(stage->mark->feet, temple_centre(stage_level(stage)->temple->map.start), 0);
}

TEST(the_exit_stays_shut_until_mark_has_the_balm) {
    Stage *stage = stage_temple("------\nXM  T-\n------\n");
    Vec3 exit = temple_centre((Cell){0, 1});
    walk_to(stage, exit, 2);
    stage_press(stage, BUTTON_USE);
    assert_int_equal(stage->counts[EVENT_DOOR_LOCKED], 1);
    assert_int_equal(stage->state->phase, PHASE_PLAY);
    assert_true(stage->mark->feet.x > TEMPLE_CELL);

    walk_to(stage, stage_device(stage, "balm")->position, 2);
    stage_press(stage, BUTTON_USE);
    assert_scene(stage, "balm");
    assert_ptr_equal(state_gun(stage->state, stage->world), &stage->world->tuning.supergun);
    stage_command(stage, COMMAND_CONTINUE, 0);
    walk_to(stage, exit, 3);
    stage_press(stage, BUTTON_USE);
    assert_int_equal(stage->state->phase, PHASE_ENDED);
}

TEST(the_balm_cannot_be_taken_through_a_wall_or_from_behind_his_back) {
    Stage *stage = stage_temple("mark.reach = 6\n-----\nXM-T-\n-   -\n-----\n");
    Vec3 balm = stage_device(stage, "balm")->position;
    walk_to(stage, balm, 1);
    assert_null(device_to_use(stage->mark, stage->state, stage->world));
    stage_put(stage, temple_centre((Cell){3, 2}));
    stage_aim(stage, temple_centre((Cell){3, 3}));
    stage_press(stage, BUTTON_USE);
    assert_false(stage->state->has_balm);
    stage_step(stage);
    stage_aim(stage, balm);
    stage_press(stage, BUTTON_USE);
    assert_true(stage->state->has_balm);
}

TEST(a_checkpoint_earned_in_mid_jump_is_on_the_floor) {
    Stage *stage = stage_temple("XM T");
    walk_to(stage, stage_device(stage, "balm")->position, 1);
    stage_press(stage, BUTTON_JUMP);
    stage_wait(stage, 0.3f);
    stage_press(stage, BUTTON_USE);
    assert_true(stage->state->has_balm && stage->mark->feet.y > 0.5f);
    assert_near(stage->state->checkpoint.feet.y, 0, 0);
}

TEST(the_world_stands_still_behind_a_scene) {
    Stage *stage = stage_game((Setup){.seed = 1});
    assert_scene(stage, "opening");
    stage->input = (Input){.forward = INT8_MAX, .buttons = BUTTON_FIRE};
    stage_wait(stage, 30);
    assert_at(stage->mark->feet, stage->world->levels->starts->spot.feet, 0);
    assert_int_equal(stage->minotaur->mode, MINOTAUR_IDLE);
    assert_int_equal(stage->state->play_ticks + stage->state->shots_fired, 0);
}

TEST(each_approach_to_the_guardian_is_a_checkpoint_and_the_first_has_a_scene) {
    Stage *stage = stage_game((Setup){.seed = 1});
    float radius = stage->world->tuning.minotaur.approach_radius;
    stage_command(stage, COMMAND_CONTINUE, 0);
    for (int visit = 0; visit < 2; visit++) {
        stage_put(stage, stage->world->levels->starts->spot.feet);
        stage_step(stage);
        Vec3 way = direction_of((float)visit, 0);
        stage_put(stage, vec3_along(stage_device(stage, "barrier")->position, way, radius - 0.5f));
        stage_await(stage, EVENT_CHECKPOINT, 0.1f);
        Vec3 kept = stage->mark->feet;
        assert_int_equal(stage->state->phase, visit == 0 ? PHASE_SCENE : PHASE_PLAY);
        stage_command(stage, COMMAND_CONTINUE, 0);
        stage_confront(stage, 14, 180);
        stage_shoot(stage, guardian_chest(stage->minotaur, stage->world));
        progress_die_and_continue(stage);
        assert_at(stage->mark->feet, kept, 0);
        assert_int_equal(stage->minotaur->mode, MINOTAUR_IDLE);
        assert_near(stage->minotaur->health, stage->world->tuning.minotaur.health, 0);
    }
}

// Lets the bot play until the next scene, which must be this one; dismisses it, and gives where
// Mark was.
static Vec3 play_past(Stage *stage, Bot *bot, const char *scene) {
    while (stage->state->phase != PHASE_SCENE) {
        assert_int_equal(bot_verdict(bot, stage->state, stage->world), OUTCOME_PLAYING);
        stage->input = bot_think(bot, stage->state, stage->world);
        stage_step(stage);
    }
    assert_scene(stage, scene);
    stage->input = (Input){.yaw = input_quantise(stage->mark->yaw)};
    stage_command(stage, COMMAND_CONTINUE, 0);
    return stage->mark->feet;
}

static void assert_checkpoint_is(Stage *stage, Vec3 here) {
    stage->input.forward = -INT8_MAX;
    stage_wait(stage, 1);
    assert_true(vec3_distance(stage->mark->feet, here) > 0.1f);
    progress_die_and_continue(stage);
    assert_near(flat_distance(stage->mark->feet, here), 0, 0);
}

TEST(the_way_through_has_its_scenes_objectives_and_checkpoints_in_order) {
    static const struct {
        const char *scene;
        const char *objective;
    } STAGES[] = {{"opening", "objective.treasure"},
                  {"guardian", "objective.face"},
                  {"temple", "objective.temple"},
                  {"balm", "objective.exit"},
                  {"vanish", "objective.slay"}};
    Stage *stage = stage_game((Setup){.seed = 1, .god = true});
    Bot bot;
    bot_begin(&bot, &test_arena, stage->world, stage->state, (BotPlan){0});
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        Vec3 here = play_past(stage, &bot, STAGES[i].scene);

        assert_objective(stage, STAGES[i].objective);
        stage_command(stage, COMMAND_STEP_BACK, 0);
        assert_checkpoint_is(stage, here);
    }
    assert_true(stage->state->has_balm);

    stage_put(stage, stage_device(stage, "temple_door")->exit.front);
    walk_to(stage, stage_device(stage, "temple_door")->position, 2.2f);
    stage_press(stage, BUTTON_USE);
    assert_int_equal(stage->state->phase, PHASE_PLAY);
    assert_int_equal(stage->counts[EVENT_TEMPLE_VANISHED], 1);
}

TEST(the_barrier_falls_with_the_second_form_and_the_last_scene_waits_for_a_choice) {
    for (Ending ending = ENDING_LEAVE; ending <= ENDING_REVERSE; ending++) {
        Stage *stage = stage_cave((Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
        stage_device_state(stage, "rising")->on = true;
        stage->minotaur->health = 1;
        stage_confront(stage, 5, 180);
        stage_shoot(stage, guardian_chest(stage->minotaur, stage->world));
        assert_int_equal(stage->counts[EVENT_MINOTAUR_DIED], 1);
        progress_die_and_continue(stage);
        assert_objective(stage, "objective.take");
        stage_await(stage, EVENT_BARRIER_FELL, 10);

        stage_put(stage, stage->minotaur->feet);
        walk_to(stage, stage_device(stage, "altar_barrier")->position, 3.2f);
        stage_press(stage, BUTTON_USE);
        stage_command(stage, COMMAND_CONTINUE, 0);
        stage_command(stage, COMMAND_CHOOSE, ENDING_NONE);
        stage_command(stage, COMMAND_CHOOSE, ENDING_COUNT);
        assert_scene(stage, "ending");
        stage_command(stage, COMMAND_CHOOSE, (int)ending);
        assert_scene(stage, ending == ENDING_LEAVE ? "leave" : "reverse");
        stage_command(stage, COMMAND_CONTINUE, 0);
        assert_int_equal(stage->state->phase, PHASE_ENDED);
        assert_int_equal(stage->state->ending, ending);
    }
}
