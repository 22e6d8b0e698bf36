// How a dungeon's frames, ticks and memory grow with its area and its monsters. It only measures,
// so CTest does not run it: build/check/tests/growth_bench
#include "engine/maze/crowded.h"
#include "games/dungeon/game.h"
#include "games/dungeon/rules/state.h"
#include "shell/app.h"
#include "shell/app_loop.h"
#include "support/testing.h"

#include <sys/resource.h>

enum { FRAMES = 200, TICKS = 1200 };

static void time_ticks(Session *session) {
    Ranked milliseconds[TICKS];
    double chasing = 0;
    double total = 0;
    const DungeonState *state = session_run(session)->state;
    for (int i = 0; i < TICKS; i++) {
        Input input = pilot_think(session_pilot(session), session_run(session));
        double start = platform_seconds();
        run_step_unrecorded(session_run(session), input);
        milliseconds[i].distance = (float)(1000 * (platform_seconds() - start));
        total += (double)milliseconds[i].distance;
        for (int k = 0; k < state->monster_count; k++) {
            chasing += state->monsters[k].mode == MONSTER_CHASE;
        }
    }
    rank_nearest_first(milliseconds, TICKS);
    print_message("%.0f chasing, tick %.3f ms (99th %.3f), ", chasing / TICKS, total / TICKS,
                  (double)milliseconds[TICKS * 99 / 100].distance);
}

static void time_frames(App *app) {
    double start = 0;
    for (int i = -3 * TICKS_PER_SECOND; i < FRAMES; i++) { // past the countdown, in a tiny window
        start = i == 0 ? platform_seconds() : start;
        app_frame(app, &(Frame){TICK_SECONDS, i < -2 ? 64 : 1280, i < -2 ? 36 : 720});
        renderer_finish(app->devices.renderer);
    }
    print_message("frame %.1f ms, ", 1000 * (platform_seconds() - start) / FRAMES);
}

// From the smallest up, since the system keeps only the peak of memory.
TEST(ever_larger_dungeons) {
    static const int CASES[][3] = {
        {25, 4, 4}, {25, 40, 40}, {79, 4, 4}, {79, 40, 40}, {512, 1000, 225}};
    Options options = options_defaults();
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    const char *folder = test_folder();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text map = crowded_dungeon(&test_arena, CASES[i][0], CASES[i][1], CASES[i][2]);
        Path path = path_format("%s/map.txt", folder);
        assert_true(file_write(path.text, map.start, (size_t)map.length, app->error));
        assert_true(runs_begin(app->runs, &DUNGEON,
                               (LevelChoice){SCENARIO_OWN_MAP, .map = path.text},
                               (Setup){1, DIFFICULTY_NORMAL, true}, app->error));
        session_hand_over(runs_session(app->runs), DRIVER_BOT, (BotOrders){0}, -1);
        shell_go_to_play(app->shell);
        print_message("%d x %d, %d monsters: ", CASES[i][0], CASES[i][0], CASES[i][1]);
        time_frames(app);
        time_ticks(runs_session(app->runs));
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        print_message("%ld MB\n", usage.ru_maxrss / 1024);
    }
}
