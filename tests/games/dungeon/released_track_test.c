// A ghost, and a replay under other rules, are shown from the track alone.
#include "games/dungeon/rules/state.h"
#include "shell/scenarios.h"
#include "support/runs.h"

#include <string.h>

TEST(the_track_of_version_1_shows_what_its_snapshots_hold) {
    const char *path = DATA_FOLDER "/../tests/released/1/level-4.replay";
    Error error = {0};
    RunFile *file = scenario_open_file(&test_arena, path, RUN_FILE_REPLAY, NULL, &error);
    assert_true(file && scenario_load(&file->scenario, &test_arena, path, &error));
    Run *run = run_file_read(file, &test_arena, &file->scenario, &error);
    assert_non_null(run);
    DungeonState *exact = dungeon_state_new(&test_arena, file->scenario.world);
    const DungeonState *shown = run->state;
    assert_true(run->recording->chapter_count > 8);
    for (int chapter = 0; chapter + 1 < run->recording->chapter_count; chapter++) {
        assert_true(recording_restore(run->recording, chapter, exact));
        memset(run->state, 0, run->state_size);
        recording_read_track(run->recording, exact->tick, (Input){0}, run->state, &run->events);
        assert_at(shown->heroes[0].body.feet, exact->heroes[0].body.feet, 0.02f);
        assert_near(shown->heroes[0].power, exact->heroes[0].power, TICK_SECONDS);
        assert_int_equal(shown->score, exact->score);
        for (int i = 0; i < exact->monster_count; i++) {
            assert_at(shown->monsters[i].body.feet, exact->monsters[i].body.feet, 0.02f);
            assert_int_equal(shown->monsters[i].mode, exact->monsters[i].mode);
        }
    }
}

TEST(each_replay_of_version_1_is_shown_to_the_end_that_it_had) {
    static const struct {
        const char *name;
        int ticks, kills, coins;
    } ENDS[] = {{"level-4", 7723, 1, 226}, {"endless", 4143, 1, 121}, {"odd-header", 647, 1, 8}};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        Path path = path_format(DATA_FOLDER "/../tests/released/1/%s.replay", ENDS[i].name);
        Run *run = test_open_run(path.text, RUN_FILE_REPLAY);
        assert_int_equal(run->tick, ENDS[i].ticks);
        for (int tick = 0; tick <= ENDS[i].ticks; tick++) {
            run_show(run, tick);
        }
        Summary end = run_summary(run);
        assert_int_equal(end.outcome, OUTCOME_WIN);
        assert_int_equal(summary_stat(end, "health"), 5);
        assert_int_equal(summary_stat(end, "kills"), ENDS[i].kills);
        assert_int_equal(summary_stat(end, "coins"), ENDS[i].coins);
    }
}
