// Each Trial's proof wins within its par, and the ways round its idea do not.
#include "engine/core/folder.h"
#include "games/tale/screens/screens.h"
#include "shell/maps/proving.h"
#include "support/tale_solving.h"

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

// The steps are done, and then the last one is not.
static void assert_stopped(const char *file, const char *steps, const char *last) {
    Stage *stage = stage_temple(text_copy(&test_arena, trial_text(file)));
    assert_true(stage_perform(stage, steps));
    assert_false(stage_perform(stage, last));
}

TEST(second_thoughts_is_not_won_by_running_or_by_a_prompt_echo) {
    assert_stopped("4-second-thoughts.txt", "go cell 8.2 4, use lever_1", "go cell 5 4");
    assert_stopped("4-second-thoughts.txt",
                   "go cell 4 3, tie, go cell 8 4 walking, use lever_1, pull", "leap cell 4 1");
}

TEST(the_plumb_lines_plate_is_not_pressed_by_jumping_in) {
    Stage *stage = stage_temple(text_copy(&test_arena, trial_text("2-plumb-line.txt")));
    bool has_fallen = false;
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        stage->input = input_moving(v3(0, 0, -1), 0);
        stage->input.buttons = tick % 97 == 60 ? BUTTON_JUMP : 0;
        stage_step(stage);
        has_fallen |= stage->mark->feet.y < -5;
        assert_false(stage_device_state(stage, "plate_1")->on);
    }
    assert_true(has_fallen);
}

TEST(the_blind_shot_cannot_be_fired_from_the_plate_or_outrun) {
    assert_stopped("1-blind-shot.txt", "go plate_1, until door_1, shoot target_1",
                   "until target_1");
    assert_stopped(
        "1-blind-shot.txt",
        "tie, go plate_1, pull, until door_1, go cell 1.6 4, shoot target_1, until target_1",
        "go cell 7 1 sprinting");
}

TEST(one_throw_of_an_echo_does_not_pass_odd_and_even) {
    assert_stopped(
        "3-odd-and-even.txt",
        "go cell 2 2, use lever_1, go cell 6 2, until door_1, tie, go cell 2 2, use lever_1, pull,"
        " go cell 8 2, until door_3, go cell 10 2",
        "go cell 13 2");
}

TEST(the_guard_must_be_set_in_the_right_order) {
    assert_stopped("5-changing-the-guard.txt",
                   "tie, go plate_2, pull, until plate_2, wait 0.5, tie, go plate_1, pull, go cell "
                   "1 4, go cell 1 1,"
                   " go cell 4 1, tie, go cell 4 3, go plate_3, pull, until plate_3",
                   "go cell 6 1");
}

TEST(the_two_lanes_cannot_be_leapt_between) {
    Stage *stage = stage_temple(text_copy(&test_arena, trial_text("6-two-of-you.txt")));
    assert_true(
        stage_perform(stage, "tie, go plate_1, pull, go cell 5 10, until door_2, go plate_2"));
    assert_false(stage_perform(stage, "leap plate_3"));
}
