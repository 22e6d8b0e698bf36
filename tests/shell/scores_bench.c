// What 50,000 scores add to a frame of each screen that shows any, in this thread's own time.
#include "engine/store/score.h"
#include "games/dungeon/screens/screens.h"
#include "shell/app_loop.h"
#include "shell/screens/screens.h"
#include "support/testing.h"

#include <stdio.h>
#include <time.h>

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double time_frames(App *app, const Screen *screen) {
    enum { WARMING = 5, FRAMES = 30 };
    double start = 0;
    shell_go_to_menu(app->shell, &DUNGEON);
    stack_push(app->stack, screen);
    for (int i = -WARMING; i < FRAMES; i++) {
        start = i == 0 ? milliseconds() : start;
        app_frame(app, &(Frame){.seconds = TICK_SECONDS, .width = 64, .height = 64});
    }
    return (milliseconds() - start) / FRAMES;
}

static void add_scores(App *app, int count) {
    Buffer text = {0};
    for (int i = 0; i < count; i++) {
        Score score = {.date = (uint64_t)i, .won = 1, .points = i * 7919 % 10007};
        snprintf(score.board, sizeof score.board, "dungeon-%d", 1 + i % LEVEL_COUNT);
        score_write_line(&text, &score);
    }
    file_write(app->profile->scores.path, text.data, text.size, app->error);
    buffer_release(&text);
    double start = milliseconds();
    scores_follow(&app->profile->scores);
    printf("%d scores: read in %.0f ms\n", app->profile->scores.count, milliseconds() - start);
}

TEST(many_scores) {
    Options options = options_defaults();
    options.width = options.height = 64;
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    assert_non_null(app);
    const int counts[] = {10 * LEVEL_COUNT, 50000};
    const Screen *screens[] = {&DUNGEON_LEVELS, &SCREEN_SCORES};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        add_scores(app, counts[i]);
        for (int screen = 0; screen < COUNT_OF(screens); screen++) {
            printf("  %s: %.2f ms a frame\n", screens[screen]->name,
                   time_frames(app, screens[screen]));
        }
    }
}
