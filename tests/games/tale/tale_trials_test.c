// Each Trial's proof wins within its par, and the ways round its idea do not.
#include "engine/core/folder.h"
#include "games/tale/rules/story/recall.h"
#include "games/tale/screens/screens.h"
#include "shell/launch.h"
#include "shell/maps/proving.h"
#include "support/app_kit.h"
#include "support/tale_solving.h"

#include <string.h>

static Text trial_text(const char *file) {
    Error error = {0};
    Bytes bytes =
        file_read(&test_arena, path_format("%s/tale/trials/%s", DATA_FOLDER, file).text, 1, &error);
    assert_string_equal(error.text, "");
    return text_of_file(bytes);
}

TEST(there_are_six_or_more_and_each_proof_makes_as_many_echoes_as_its_par) {
    Listing files = folder_list_by_name(&test_arena, DATA_FOLDER "/tale/trials", false);
    assert_true(files.count >= 6);
    for (int i = 0; i < files.count; i++) {
        Proving proving = {0};
        proving_begin(&proving, trial_text(files.names[i]));
        assert_int_equal(proving_finish(&proving), PROOF_WINS);
        const TaleState *state = proving.state;
        assert_int_equal(state->echoes_made, state_level(state, proving.scenario.world)->par);
        proving_release(&proving);
        assert_true(tale_is_trial(DATA_IN(DATA_FOLDER), trial_text(files.names[i])));
    }
    assert_false(tale_is_trial(DATA_IN(DATA_FOLDER), text_of("XM T")));
}

static Stage *stage_trial(const char *file) {
    return stage_temple(text_copy(&test_arena, trial_text(file)));
}

// The steps are done, and then the last one is not.
static void assert_stopped(Stage *stage, const char *steps, const char *last) {
    assert_true(stage_perform(stage, steps));
    assert_false(stage_perform(stage, last));
}

static bool is_on(Stage *stage, const char *device) {
    return stage_device_state(stage, device)->on;
}

#define RIDE_THE_LIFT "tie, wait 1, go plate_1, pull, go mover_1, until mover_1"

TEST(the_mark_is_behind_the_fence_from_below_and_the_shutter_from_above) {
    assert_stopped(stage_trial("1-line-of-sight.txt"),
                   "go mover_1, until door_1, shoot target_1 height 1.9", "until target_1");
    assert_stopped(stage_trial("1-line-of-sight.txt"), RIDE_THE_LIFT ", shoot target_1",
                   "until target_1");
}

TEST(there_is_no_ledge_to_wait_on_before_the_high_gate) {
    Stage *stage = stage_trial("1-line-of-sight.txt");
    assert_stopped(stage, RIDE_THE_LIFT, "go cell 7 7");
    assert_true(stage->mark->feet.y > 5);
    assert_true(stage_perform(stage, "tie, pull, wait 3"));
    assert_true(stage->mark->feet.y < 1);
}

// He jumps north from the quay, and is falling over the plate.
static void jump_into_the_well(Stage *stage) {
    for (int tick = 0; stage->mark->feet.y > -1; tick++) {
        assert_between(tick, 0, 5 * TICKS_PER_SECOND);
        stage->input = input_moving(v3(0, 0, -1), 0);
        stage->input.buttons = stage->mark->feet.z < 21.3f ? BUTTON_JUMP : 0;
        stage_step(stage);
    }
    stage->input = (Input){0};
}

TEST(mark_cannot_press_the_drowned_plate_himself) {
    Stage *stage = stage_trial("2-plumb-line.txt");
    assert_true(stage_perform(stage, "go cell 2 8"));
    jump_into_the_well(stage);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        stage_step(stage);
        assert_false(is_on(stage, "plate_1"));
    }
}

TEST(unravelling_the_drowned_echo_passes_only_two_gates) {
    Stage *stage = stage_trial("2-plumb-line.txt");
    assert_true(stage_perform(stage, "go cell 2 8, tie"));
    jump_into_the_well(stage);
    assert_stopped(stage, "pull, until plate_1, go cell 4 7, go cell 4 5, tie, pull, go cell 4 3",
                   "leap cell 4 1");
}

TEST(the_lever_traps_him_and_an_echo_throws_it_back) {
    assert_stopped(stage_trial("3-second-thoughts.txt"), "go cell 1 5, go cell 1 2, use lever_1",
                   "leap cell 1 6");
    assert_stopped(stage_trial("3-second-thoughts.txt"),
                   "go cell 6 4.6, tie, go cell 6 5, go cell 1 5, go cell 1 2, use lever_1,"
                   " go plate_1, until door_2, pull",
                   "leap cell 6 2");
    assert_stopped(stage_trial("3-second-thoughts.txt"), "go cell 1 5, go cell 1 3, go plate_1",
                   "leap cell 1 2");
}

#define WEIGH_THE_PLATE "go cell 4 5, tie, go plate_1, pull, until plate_1"

TEST(two_of_you_is_not_won_by_pulling_or_trading_alone) {
    assert_stopped(stage_trial("4-two-of-you.txt"),
                   WEIGH_THE_PLATE ", tie, go cell 6 3, use lever_1, pull, until not lever_1,"
                                   " wait 1, tie, go plate_1, pull",
                   "leap cell 4 1");
    assert_stopped(stage_trial("4-two-of-you.txt"),
                   WEIGH_THE_PLATE ", go cell 6 3, use lever_1, trade", "leap cell 4 3");
}

TEST(the_lever_is_out_of_reach_for_one_who_trades_down_to_it) {
    Stage *stage = stage_trial("4-two-of-you.txt");
    assert_true(stage_perform(stage, WEIGH_THE_PLATE ", tie, go cell 6 3"));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        stage->input = input_moving(v3(0.3f, 0, -1), 0);
        stage_step(stage);
    }
    assert_true(stage_perform(stage, "pull, wait 0.5, until not mark.echo_moving"));
    assert_false(stage_perform(stage, "trade")); // for it is in the grille

    assert_stopped(stage_trial("4-two-of-you.txt"), "go cell 6 3", "use lever_1");
}

TEST(a_flame_is_not_carried_through_the_open_gate_nor_kept_until_a_late_plate) {
    assert_stopped(stage_trial("5-borrowed-light.txt"),
                   "tie, go plate_1, pull, use hearth_1, use lever_1, go cell 4 4, use beacon_1",
                   "until beacon_1");
    Stage *stage = stage_trial("5-borrowed-light.txt");
    assert_true(stage_perform(stage, "use lever_1, go cell 4 4, go cell 4 1.7, tie, go cell 4 4,"
                                     " use lever_1, use hearth_1, go plate_1, pull"));
    assert_true(stage->mark->has_flame);
    assert_stopped(stage, "until plate_1, use beacon_1", "until beacon_1");
}

TEST(an_echo_undoes_the_levers_before_the_door_is_down) {
    assert_stopped(stage_trial("6-half-measures.txt"),
                   "go cell 7 4, tie, go cell 5 4, go cell 1.5 1.6, use lever_1, go cell 3 1.6,"
                   " use lever_2, go cell 4.5 1.6, use lever_3, wait 5, pull",
                   "leap cell 7 2");
    assert_stopped(stage_trial("6-half-measures.txt"), "go cell 3 2", "leap cell 3 4.2");
}

TEST(a_hint_comes_after_three_minutes) {
    Stage *stage = stage_trial("3-second-thoughts.txt");
    Recall recall = {0};
    recall_advance(&recall, stage->state, stage->world, 179);
    assert_null(recall_words(&recall, stage->state, stage->world).text);
    recall_advance(&recall, stage->state, stage->world, 2);
    assert_string_equal(recall_words(&recall, stage->state, stage->world).text,
                        "trials.undone.nudge");
}

static void hold_key(App *app, Key key, int frames) {
    Frame frame = {0};
    frame.held[key] = true;
    test_press(app, key);
    for (int i = 1; i < frames; i++) {
        test_frame(app, frame);
    }
    test_press(app, KEY_NONE);
}

static int echoes_made(const App *app) {
    return ((const TaleState *)runs_current(app->runs)->state)->echoes_made;
}

static void make_echo(App *app) {
    hold_key(app, KEY_MOUSE_RIGHT, 1);
    hold_key(app, KEY_MOUSE_RIGHT, 1);
    hold_key(app, KEY_NONE, 4);
}

TEST(holding_reload_starts_again_and_so_may_a_win_over_par) {
    App *app = test_app_in_menu(&TALE);
    const char *map = test_text_file("level a par 1\nground temple\n|---\n|- -\n|---\n"
                                     "start in cell 1 1 facing north\npower powers thread\n"
                                     "exit out cell 1 1 wall north door\n"
                                     "goal leave use out say objective.exit\n");
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = map});
    hold_key(app, KEY_NONE, 3);
    make_echo(app);
    hold_key(app, KEY_R, 3);
    assert_int_equal(echoes_made(app), 1);
    hold_key(app, KEY_R, 9);
    assert_int_equal(echoes_made(app), 0);

    make_echo(app);
    make_echo(app);
    for (int i = 0; i < 40 && strcmp(test_screen(app), "end") != 0; i++) {
        hold_key(app, KEY_E, 1);
    }
    hold_key(app, KEY_NONE, 11);
    assert_int_equal(echoes_made(app), 2);
    test_press(app, KEY_DOWN);
    test_press(app, KEY_ENTER);
    assert_string_equal(test_screen(app), "play");
    assert_int_equal(echoes_made(app), 0);
    assert_int_equal(app->profile->scores.count, 1);
}
