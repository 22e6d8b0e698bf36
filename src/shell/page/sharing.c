// Files and links that go out.
#include "shell/own_maps.h"
#include "shell/page/page.h"

void sharing_give_link(App *app, Link link) {
    char text[HOST_LINK_SIZE];
    if (link_write(text, link)) {
        host_give_link(text);
    } else {
        app_notify(app, ui_word(app->ui, "browser.too_large"));
        app->notice_time = 6;
    }
}

void sharing_give_file(App *app, const char *path) {
    Arena scratch = {0};
    Error error = {0};
    Bytes file = file_read(&scratch, path, RUN_FILE_MAX_MEGABYTES, &error);
    if (app_report(app, &error)) {
        host_give_file(own_map_name_in(path), file);
    }
    arena_release(&scratch);
}

static bool corner_button(Ui *ui, int row, const char *key) {
    Rect rect = {canvas_size(ui->canvas).x - 216, 16 + 52 * (float)row, 200, 40};
    return ui_button_at(ui, rect, ui_word(ui, key));
}

void sharing_work_corner(App *app) {
    const Run *run = app->session->run;
    const Scenario *scenario = run->scenario;
    if (corner_button(app->ui, 0, "browser.full_screen")) {
        platform_toggle_full_screen(app->window->platform);
    }
    if ((scenario->own_map || scenario->stage > 0) &&
        corner_button(app->ui, 1, "browser.copy_link")) {
        sharing_give_link(app, (Link){scenario->own_map ? scenario->map : (Text){0},
                                      run_summary(run).setup.seed});
    }
}
