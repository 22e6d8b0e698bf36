// What players stored with each released version, in tests/released, must open whole in this one.
#include "engine/model/model.h"
#include "engine/store/settings_file.h"
#include "shell/scenarios.h"
#include "support/runs.h"

#define RELEASED DATA_FOLDER "/../tests/released/1/"

TEST(settings_of_version_1) {
    Settings settings;
    assert_true(settings_load(&settings, RELEASED "settings.txt", &(Error){0}));
    assert_near(settings.volume, 35, 0);
    assert_near(settings.sensitivity, 1.5f, 0);
    assert_true(settings.invert_mouse && !settings.rewind && !settings.ghost);
    assert_int_equal(settings.difficulty, DIFFICULTY_HARD);
    assert_string_equal(settings.name, "Zoë");
    assert_int_equal(settings.bindings.keys[ACTION_FORWARD], KEY_UP);
    assert_int_equal(settings.bindings.keys[ACTION_JUMP], KEY_MOUSE_RIGHT);
}

TEST(scores_of_version_1) {
    Scores *scores = ARENA_NEW(&test_arena, Scores, 1);
    assert_true(scores_load(scores, &test_arena, RELEASED "scores.txt", &(Error){0}));
    assert_int_equal(scores->count, 2);
    assert_int_equal(scores_stars(scores, "dungeon-1"), 3);
    assert_int_equal(scores_at(scores, 0)->points, 4484);
    assert_string_equal(scores_at(scores, 1)->ending, "reverse");
    assert_string_equal(scores_at(scores, 1)->name, "Zoë");
}

TEST(a_model_of_version_2) {
    Model model;
    assert_true(model_load(&model, &test_arena, RELEASED "model-2.clm", &(Error){0}));
    assert_true(model.bone_count > 0 && model_find_clip(&model, "run") >= 0);
}

TEST(saves_of_version_1_can_be_won_from) {
    static const char *const SAVES[] = {RELEASED "tale.save", RELEASED "dungeon.save"};
    for (int i = SANITIZED; i < COUNT_OF(SAVES); i++) { // the first game is a long one
        Run *run = test_open_run(SAVES[i], RUN_FILE_SAVE);
        assert_int_equal(run->tick, 2000);
        run_cut(run);
        assert_int_equal(test_play(run, -1), OUTCOME_WIN);
    }
}

TEST(replays_of_version_1_play_to_their_wins) {
    static const char *const REPLAYS[] = {RELEASED "tale.replay", RELEASED "dungeon.replay"};
    for (int i = 0; i < COUNT_OF(REPLAYS); i++) {
        Run *run = test_open_run(REPLAYS[i], RUN_FILE_REPLAY);
        int last = run->tick;
        for (int tick = 0; tick < last; tick++) {
            run_show(run, tick);
        }
        assert_int_equal(run_summary(run).outcome, OUTCOME_PLAYING);
        run_show(run, last);
        assert_int_equal(run_summary(run).outcome, OUTCOME_WIN);
    }
}
