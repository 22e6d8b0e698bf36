#include "support/app_kit.h"

#include <string.h>

enum { SIDE = 64 };

App *test_app(void) {
    Options options = options_defaults();
    options.width = options.height = SIDE;
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    assert_non_null(app);
    return app;
}

App *test_app_in_menu(const Game *game) {
    App *app = test_app();
    shell_go_to_menu(app->shell, game);
    return app;
}

const char *test_screen(const App *app) {
    return stack_top(app->stack)->name;
}

bool test_frame(App *app, Frame frame) {
    frame.seconds = 0.1001f;
    frame.width = frame.height = SIDE;
    return app_frame(app, &frame);
}

Frame test_pressing(Key key) {
    Frame frame = {0};
    frame.pressed[key] = frame.pressed_or_repeated[key] = frame.held[key] = true;
    return frame;
}

void test_press(App *app, Key key) {
    assert_true(test_frame(app, test_pressing(key)));
}

void test_win_and_go_on(App *app) {
    for (int i = 0; i < 200 && strcmp(test_screen(app), "new-score") != 0; i++) {
        test_press(app, strcmp(test_screen(app), "play") == 0 ? KEY_W : KEY_ENTER);
    }
    test_press(app, KEY_ENTER);
    test_press(app, KEY_ENTER);
}
