#include "shell/launch.h"

#include "shell/screens/screens.h"

void launch_new(App *app, LevelChoice choice) {
    Error error = {0};
    Setup setup = app_setup(app);
    setup.seed = choice.kind == SCENARIO_ENDLESS ? choice.seed : setup.seed;
    runs_begin(app->runs, app->game, choice, setup, &error);
    if (notice_report(app->notice, &error)) {
        launch_begun(app);
    }
}

void launch_begun(App *app) {
    app_go_to_play(app);
    if (runs_find_unfinished(app->runs).text[0]) {
        stack_push(app->stack, &SCREEN_RESUME);
    }
}

void launch_save(App *app, const char *name) {
    Error error = {0};
    runs_load(app->runs, shelf_path(app->profile->shelf, RUN_FILE_SAVE, name).text, RUN_FILE_SAVE,
              app->game, &error);
    if (notice_report(app->notice, &error)) {
        app_go_to_play(app);
    }
}

void launch_replay(App *app, const char *name) {
    Error error = {0};
    Path path = shelf_path(app->profile->shelf, RUN_FILE_REPLAY, name);
    shelf_finish(app->profile->shelf);
    if (!file_exists(path.text)) {
        notice_show(app->notice, ui_word(app->ui, "notice.no_replay"));
        return;
    }
    runs_load(app->runs, path.text, RUN_FILE_REPLAY, app->game, &error);
    if (notice_report(app->notice, &error)) {
        stack_push(app->stack, &SCREEN_VIEWER);
    }
}
