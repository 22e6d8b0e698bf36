#include "games/tale/screens/screens.h"
#include "shell/app.h"
#include "shell/launch.h"
#include "shell/screens/main_menu.h"

static void show(App *app, void *own) {
    const float left = 84;
    if (!app_draw_backdrop(app)) {
        return;
    }
    Ui *ui = app->ui;
    Vec2 size = canvas_size(ui->canvas);
    canvas_fade_across(ui->canvas, (Rect){0, 0, 760, size.y}, colour_faded(UI_BLACK, 0.7f),
                       UI_CLEAR);
    ui_veil(ui, colour_faded(UI_BLACK, ramp(0.8f, 0, stack_time(app->stack))));
    ui_heading(ui, v2(left, 130), ALIGN_LEFT, 80, ui_word(ui, "tale.title"), 1);
    ui_note(ui, v2(left, 194), (TextStyle){FONT_TEXT, 23, UI_INK, ALIGN_LEFT, 0.5f},
            ui_word(ui, "tale.motto"), 540);

    Menu menu = {v2(left - 20, size.y / 2 - 128), ALIGN_LEFT, .height = 42};
    if (main_menu_first_rows(app, own, &menu)) {
        return;
    }
    if (ui_button(ui, &menu, ui_word(ui, "menu.new_game"))) {
        launch_new(app, app->options.game == &TALE ? app->options.choice : (LevelChoice){0});
        return;
    }
    main_menu_difficulty(app->ui, app->profile, menu_row(ui, &menu));
    ui_switch(ui, menu_row(ui, &menu), ui_word(ui, "menu.god"), &app->options.setup.god);
    main_menu_last_rows(app, own, &menu);
}

const Screen TALE_MENU = {"tale-menu", sizeof(MainMenu), show};
