// Loading and letting go of places and games, with a real OpenGL context.
#include "engine/core/heap.h"
#include "games/tale/game.h"
#include "games/tale/view/view.h"
#include "shell/games.h"
#include "shell/launch.h"
#include "shell/quick_save.h"
#include "shell/screens/screens.h"
#include "support/app_kit.h"

// The driver's own use of the heap wanders, so only what the game holds is counted.
static size_t blocks_held(App *app) {
    shelf_finish(app->profile->shelf);
    shelf_take_result(app->profile->shelf);
    return heap_counts().held;
}

static void assert_no_leak(App *app, void (*visit)(App *app), int times) {
    visit(app);
    int objects = renderer_count_objects();
    size_t blocks = blocks_held(app);
    for (int i = 0; i < times; i++) {
        visit(app);
    }
    assert_string_equal(app->error->text, "");
    assert_int_equal(renderer_count_objects(), objects);
    assert_int_equal(blocks_held(app), blocks);
}

static void draw(App *app) {
    app_frame(app, &(Frame){.seconds = TICK_SECONDS, .width = 64, .height = 64});
    renderer_finish(app->devices.renderer);
}

static void visit_temple_and_island(App *app) {
    TaleState *state = runs_current(app->runs)->state;
    const TaleWorld *world = runs_world_view(app->runs)->scenario.world;
    for (int level = 2; level >= 1; level--) {
        assert_string_equal(world->levels[level].name, level == 2 ? "labyrinth" : "ubin");
        state->level = level;
        state->marks->feet = world->levels[level].starts->spot.feet;
        session_jump(runs_session(app->runs));
        draw(app);
    }
}

TEST(a_hundred_journeys_between_island_and_temple_leak_nothing) {
    App *app = test_app();
    assert_true(runs_begin(app->runs, &TALE, (LevelChoice){0}, (Setup){0}, app->error));
    app->shell->game = &TALE;
    stack_go(app->stack, &SCREEN_PAUSE);
    assert_no_leak(app, visit_temple_and_island, SANITIZED ? 1 : 100);
}

static void visit_every_screen(App *app) {
    const Screen *screens[] = {&SCREEN_SETTINGS, &SCREEN_CREDITS, &SCREEN_SCORES, &SCREEN_LOAD};
    for (int game = 0; game < games_count(); game++) {
        shell_go_to_menu(app->shell, NULL);
        draw(app);
        shell_go_to_menu(app->shell, games_at(game));
        launch_new(app->shell, app->shell->game->level_count > 0 ? (LevelChoice){SCENARIO_LEVEL, 5}
                                                                 : (LevelChoice){0});
        draw(app);
        quick_save(app->shell);
        launch_save(app->shell,
                    shelf_name(RUN_FILE_SAVE, games_at(game)->rules->name, "quick").text);
        for (int i = 0; i < COUNT_OF(screens); i++) {
            stack_push(app->stack, screens[i]);
            draw(app);
            stack_pop(app->stack);
        }
    }
    draw(app);
    assert_false(notice_is_fault(app->notice));
}

TEST(changing_games_and_screens_leaks_nothing) {
    assert_no_leak(test_app(), visit_every_screen, SANITIZED ? 1 : 2);
}
