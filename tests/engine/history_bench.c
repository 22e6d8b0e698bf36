// How long seeking, rewinding, saving and loading take after half an hour of play. It only
// measures, so CTest does not run it: build/check/tests/history_bench
#include "engine/core/random.h"
#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/games.h"
#include "support/runs.h"

enum { TRIES = 100 };

static double milliseconds_since(double start) {
    return 1000 * (platform_seconds() - start);
}

static double time_frame(App *app, Key key) {
    Frame frame = {TICK_SECONDS, app->options.width, app->options.height};
    frame.pressed[key] = true;
    double start = platform_seconds();
    app_frame(app, &frame);
    renderer_finish(app->devices.renderer);
    return milliseconds_since(start);
}

static void time_saving(App *app) {
    double plain = 0;
    double saving = 0;
    shell_go_to_play(app->shell);
    for (int i = -2; i < 10; i++) { // the first load the place and compile its shaders
        double without = time_frame(app, KEY_NONE);
        double with = time_frame(app, KEY_F5);
        shelf_finish(app->profile->shelf);
        plain += i < 0 ? 0 : without / 10;
        saving += i < 0 ? 0 : with / 10;
    }
    double start = platform_seconds();
    time_frame(app, KEY_F9);
    print_message("frame %.1f ms; with a save %.1f ms; with a load %.1f ms\n", plain, saving,
                  milliseconds_since(start));
}

static void time_seeking(Run *run) {
    Random random = {1};
    int last = run->tick;
    double rewind = 0;
    double seek = 0;
    while (run_rewind_left(run) > 0) {
        double start = platform_seconds();
        run_rewind(run, 3);
        rewind = fmax(rewind, milliseconds_since(start));
    }
    for (int i = 0; i < TRIES; i++) {
        double start = platform_seconds();
        assert_true(run_seek(run, random_below(&random, last)));
        seek = fmax(seek, milliseconds_since(start));
    }
    print_message("slowest seek %.1f ms; slowest step of a rewind %.1f ms\n", seek, rewind);
}

TEST(half_an_hour_of_each_game) {
    Options options = options_defaults();
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    for (int game = 0; game < games_count(); game++) {
        assert_true(runs_begin(app->runs, games_at(game),
                               games_at(game)->level_count > 0 ? (LevelChoice){SCENARIO_LEVEL, 12}
                                                               : (LevelChoice){0},
                               (Setup){3, DIFFICULTY_NORMAL, true}, app->error));
        test_fidget_for_half_an_hour(runs_current(app->runs));
        session_jump(runs_session(app->runs));
        print_message("%s: %zu bytes\n", games_at(game)->rules->name,
                      test_encode(runs_current(app->runs), RUN_FILE_REPLAY).size);
        time_saving(app);
        time_seeking(runs_current(app->runs));
    }
}
