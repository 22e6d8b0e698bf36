// The `auto` quality, on made-up machines whose frame times follow from what is drawn.
#include "games/dungeon/game.h"
#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/auto_quality.h"
#include "support/testing.h"

typedef struct {
    float high_ms; // for a frame of 1,080 rows at `high`
    int height;    // of the window
    int hertz;     // of a display that frames wait for; 0 for none
    int rate;      // that the player wants; 0 for 60
} Machine;

static float seconds_for(Machine machine, Picture picture) {
    static const float COSTS[QUALITY_COUNT] = {0.3f, 0.4f, 1};
    float pixels = glm_pow2(picture.scale * (float)machine.height / 1080);
    float seconds = machine.high_ms / 1000 * COSTS[picture.quality] * pixels;
    float hertz = (float)machine.hertz;
    return machine.hertz > 0 ? ceilf(seconds * hertz) / hertz : seconds;
}

// Gives how many times the picture changed. The app counts no frame as longer than a tenth of a
// second.
static int play(AutoQuality *chooser, Machine machine, float seconds) {
    int changes = 0;
    while (seconds > 0) {
        int step = chooser->step;
        float taken = seconds_for(machine, auto_quality_picture(chooser, machine.height));
        auto_quality_take_frame(chooser, glm_min(taken, 0.1f), machine.rate > 0 ? machine.rate : 60,
                                machine.height);
        changes += chooser->step != step;
        seconds -= taken;
    }
    return changes;
}

static void assert_picture(const AutoQuality *chooser, int height, Quality quality, int rows) {
    Picture picture = auto_quality_picture(chooser, height);
    assert_int_equal(picture.quality, quality);
    assert_near(picture.scale * (float)height, rows, 0.01);
}

TEST(each_machine_gets_the_best_picture_that_it_can_draw_in_time) {
    static const struct {
        Machine machine;
        Quality quality;
        int rows, changes;
    } CASES[] = {
        {{3, 2160, 60}, QUALITY_HIGH, 2160, 0},
        {{3, 1080, 144}, QUALITY_HIGH, 1080, 0},
        {{3, 1080, 50}, QUALITY_HIGH, 1080, 0},
        {{20, 1080, 0}, QUALITY_HIGH, 1080, 0},    // 50 frames a second will do
        {{12, 2160, 60}, QUALITY_HIGH, 1080, 1},   // double density goes first
        {{30, 1200, 60}, QUALITY_MEDIUM, 1200, 1}, // a tenth fewer rows is not worth trying
        {{30, 2160, 60}, QUALITY_MEDIUM, 1080, 2},
        {{30, 1080, 60, 30}, QUALITY_HIGH, 1080, 0}, // under a frame limit of 30
        {{100, 1080, 60}, QUALITY_LOW, 720, 2},
        {{200, 1080, 60}, QUALITY_LOW, 480, 3},
        {{3000, 720, 60}, QUALITY_LOW, 480, 2}, // too slow at every step
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        AutoQuality chooser = auto_quality_start(QUALITY_HIGH);
        assert_int_equal(play(&chooser, CASES[i].machine, 50), CASES[i].changes);
        assert_picture(&chooser, CASES[i].machine.height, CASES[i].quality, CASES[i].rows);
    }
}

TEST(a_weak_card_is_relieved_within_three_seconds) {
    AutoQuality chooser = auto_quality_start(QUALITY_HIGH);
    play(&chooser, (Machine){35, 1080, 60}, 3);
    assert_picture(&chooser, 1080, QUALITY_MEDIUM, 1080);
}

TEST(a_long_frame_now_and_then_changes_nothing) {
    AutoQuality chooser = auto_quality_start(QUALITY_HIGH);
    for (int frame = 0; frame < 6000; frame++) {
        auto_quality_take_frame(&chooser, frame % 50 < 8 ? 0.1f : 1.0f / 60, 60, 1080);
        assert_picture(&chooser, 1080, QUALITY_HIGH, 1080);
    }
}

TEST(the_picture_comes_back_after_a_busy_spell_but_never_above_its_start) {
    for (Quality best = QUALITY_MEDIUM; best <= QUALITY_HIGH; best++) {
        AutoQuality chooser = auto_quality_start(best);
        play(&chooser, (Machine){100, 1080, 60}, 10);
        assert_picture(&chooser, 1080, QUALITY_LOW, 720);
        play(&chooser, (Machine){5, 1080, 60}, 300);
        assert_picture(&chooser, 1080, best, 1080);
    }
}

TEST(on_a_dense_screen_it_comes_back_as_far_as_the_card_allows) {
    AutoQuality chooser = auto_quality_start(QUALITY_HIGH);
    play(&chooser, (Machine){100, 2160, 60}, 20);
    assert_picture(&chooser, 2160, QUALITY_LOW, 720);
    play(&chooser, (Machine){12, 2160, 60}, 300);
    assert_picture(&chooser, 2160, QUALITY_HIGH, 1080);
}

TEST(a_step_up_that_fails_is_tried_ever_more_rarely) {
    AutoQuality chooser = auto_quality_start(QUALITY_HIGH);
    // One step down, and then up and down again after 1, 4 and 16 minutes.
    assert_int_equal(play(&chooser, (Machine){30, 1080, 60}, 3600), 7);
    assert_picture(&chooser, 1080, QUALITY_MEDIUM, 1080);
}

TEST(a_display_of_30_hertz_does_not_cost_a_fast_machine_its_picture) {
    AutoQuality chooser = auto_quality_start(QUALITY_HIGH);
    Machine saving_power = {5, 1080, 30};
    play(&chooser, saving_power, 10);
    assert_picture(&chooser, 1080, QUALITY_HIGH, 1080);
    assert_int_equal(play(&chooser, saving_power, 600), 0);
}

static void pass_slow_frames(App *app) {
    for (int i = 0; i < 50; i++) {
        assert_true(app_frame(app, &(Frame){.seconds = 0.1f, .width = 64, .height = 64}));
    }
}

static Quality after_slow_frames(App *app, const char *settings) {
    assert_true(settings_load(&app->profile->settings, test_text_file(settings), &(Error){0}));
    pass_slow_frames(app);
    return renderer_quality(app->window->renderer);
}

TEST(only_auto_steps_down_and_only_for_frames_that_draw_a_world) {
    Options options = options_defaults();
    options.width = options.height = 64;
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    assert_non_null(app);
    shell_go_to_menu(app->shell, &DUNGEON);
    pass_slow_frames(app);
    assert_int_equal(renderer_quality(app->window->renderer), options.quality);
    assert_int_equal(after_slow_frames(app, "quality = high\nhold_frame_rate = off\n"),
                     QUALITY_HIGH);
    assert_near(renderer_scale(app->window->renderer), 1, 0);

    const char *as_released = "quality = auto\nhold_frame_rate = off\n";
    shell_go_to_menu(app->shell, NULL);
    assert_int_equal(after_slow_frames(app, as_released), renderer_suggest_quality());
    shell_go_to_menu(app->shell, &DUNGEON);
    assert_true(after_slow_frames(app, as_released) < renderer_suggest_quality());
}
