// A ghost, and a replay under other rules, are shown from the track alone.
#include "games/dungeon/rules/state.h"
#include "shell/scenarios.h"
#include "support/testing.h"

TEST(the_track_of_version_1_shows_what_its_inputs_lead_to) {
    const char *path = DATA_FOLDER "/../tests/released/1/level-4.replay";
    Error error = {0};
    RunFile *file = scenario_open_file(&test_arena, path, RUN_FILE_REPLAY, NULL, &error);
    assert_true(file && scenario_load(&file->scenario, &test_arena, path, &error));
    Run *run = run_file_read(file, &test_arena, &file->scenario, &error);
    assert_non_null(run);
    Run *traced = run_echo(&test_arena, run);
    const DungeonState *exact = run->state;
    const DungeonState *shown = traced->state;
    for (int tick = 0; tick < recording_last_tick(run->recording); tick += 13 * TRACK_TICKS) {
        assert_true(run_seek(run, tick));
        run_trace(traced, tick);
        assert_at(shown->heroes[0].body.feet, exact->heroes[0].body.feet, 0.02f);
        assert_near(shown->heroes[0].power, exact->heroes[0].power, TICK_SECONDS);
        assert_int_equal(shown->score, exact->score);
        for (int i = 0; i < exact->monster_count; i++) {
            assert_at(shown->monsters[i].body.feet, exact->monsters[i].body.feet, 0.02f);
            assert_int_equal(shown->monsters[i].mode, exact->monsters[i].mode);
        }
    }
}
