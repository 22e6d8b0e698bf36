#include "app/app.h"

static const Screen *work_menu(App *app, Vec2 anchor) {
    Ui *ui = app->ui;
    Setup *setup = &app->options.setup;
    Menu menu = {anchor, ALIGN_LEFT};
    bool start = ui_button(ui, &menu, ui_word(ui, "menu.new_game"));
    int change = ui_option(ui, &menu, ui_word(ui, "menu.difficulty"),
                           ui_word_in(ui, "difficulty", DIFFICULTY_NAMES[setup->difficulty]));
    setup->difficulty =
        (Difficulty)(((int)setup->difficulty + change + DIFFICULTY_COUNT) % DIFFICULTY_COUNT);
    if (ui_option(ui, &menu, ui_word(ui, "menu.god"),
                  ui_word(ui, setup->god ? "menu.on" : "menu.off"))) {
        setup->god = !setup->god;
    }
    bool quit = ui_button(ui, &menu, ui_word(ui, "menu.quit"));
    ui_navigate(ui, false);
    if (start) {
        return app_new_game(app);
    }
    return quit ? NULL : &SCREEN_TITLE;
}

static const Screen *show(App *app) {
    const float left = 84;
    if (!app_place_is_ready(app, PLACE_ISLAND)) {
        return &SCREEN_TITLE;
    }
    Ui *ui = app->ui;
    Vec2 size = canvas_size(ui->canvas);
    view_show_backdrop(app->view, ui->frame.seconds);
    canvas_fade_across(ui->canvas, (Rect){0, 0, 560, size.y}, colour_faded(UI_BLACK, 0.55f),
                       UI_CLEAR);
    ui_heading(ui, v2(left, 150), ALIGN_LEFT, 80, ui_word(ui, "title"), 1);
    ui_label(ui, v2(left, 214), (TextStyle){FONT_TEXT, 23, UI_DIM, ALIGN_LEFT, 0.5f},
             ui_word(ui, "title.motto"));
    const Screen *next = work_menu(app, v2(left, size.y - 200));
    ui_veil(ui, colour_faded(UI_BLACK, ramp(0.8f, 0, app->screen_time)));
    return next;
}

const Screen SCREEN_TITLE = {"title", show};
